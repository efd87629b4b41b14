import { expect } from "vitest";
import { notes, placeNotes } from "../engine/card.js";
import { ListedDice } from "../engine/dice/listed.js";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { rulebookOf } from "../games/index.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";
import { holdStepToEnumeration } from "./enumerate.js";
import { newTale } from "./tales.js";

/** A campaign to test a rule on: `table({ game, party }).do("wait", { for: "1 day" }, [4]).sheet()`. */
export function table(scenario) {
  return new Table(new Rehearsal(openingOf(readScript(scenario), seededDice(1))), newTale(scenario));
}

/** In the soak run, each move of each rule's test is also forecast, and held to plain enumeration. */
function forecastToo(world, step) {
  try {
    const take = rulebookOf(world).offers.map(({ id }) => id);
    holdStepToEnumeration(world, step, { mostRuns: 1000, take });
  } catch (error) {
    // Some tests are of bad input, and some of steps that a scenario cannot have.
    if (!(error instanceof BadInput)) throw error;
  }
}

class Table {
  /** The sentences of the last action. */
  journal = [];
  /** The choices that the last action put to people. */
  asked = [];

  constructor(
    readonly rehearsal,
    readonly tell,
  ) {}

  get campaign() {
    return this.rehearsal.campaign;
  }

  /** Does an action that the rules must allow, with exactly these faces. `answers` settle its choices, in order. */
  do(id, inputs = {}, faces = [], answers = []) {
    expect(this.attempt(id, inputs, faces, answers)).toEqual([]);
    return this;
  }

  /** The reason that the rules give for refusing an action, which must roll nothing. */
  refusal(id, inputs = {}) {
    const refusals = this.attempt(id, inputs, [], []);
    expect(refusals).not.toEqual([]);
    return refusals.join(" ");
  }

  wait(duration, faces = []) {
    return this.do("wait", { for: duration }, faces);
  }

  /** The first character, unless one is named. */
  character(name) {
    return this.campaign.characters.find((each) => !name || each.name === name);
  }

  sheet(name) {
    return this.campaign.rulebook.sheetOf(this.character(name));
  }

  notes(name) {
    const character = this.character(name);
    return character.campaign.gather(notes, character);
  }

  placeNotes(name) {
    const place = this.campaign.places.find((each) => !name || each.name === name);
    return place.campaign.gather(placeNotes, place);
  }

  attempt(id, inputs, faces, answers) {
    this.tell({ step: { do: id, ...inputs }, faces, answers });
    if (import.meta.env.MODE === "soak") forecastToo(this.rehearsal.world, { do: id, ...inputs });
    const unused = [...answers];
    this.asked = [];
    const choose = (choice) => {
      this.asked.push(choice);
      const answer = unused.shift() ?? choice.fallback;
      expect(choice.options.map((option) => option.id)).toContain(answer);
      return answer;
    };
    const dice = new ListedDice(faces, { ...seededDice(1), heeds: () => true, choose });
    const { events, refusals } = this.rehearsal.play({ do: id, ...inputs }, dice);
    dice.assertAllUsed();
    expect(unused).toEqual([]);
    this.journal = events.map(this.campaign.rulebook.sentenceOf);
    return refusals;
  }
}
