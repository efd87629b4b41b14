import { generator, seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { describeFields } from "../engine/input/field.js";
import { beatsOf } from "../engine/steps.js";
import { newWorld } from "../engine/world.js";
import { campaignOf, GAMES } from "../games/index.js";
import { sampleFor } from "../hosts/node/samples.js";
import { CampaignFile } from "../store/campaign-file.js";
import { Declined } from "../store/errors.js";
import { Session } from "../store/session.js";
import { Sqlite } from "../store/sqlite.js";
import { DEFAULT_SETTINGS } from "../views/settings.js";
import { ANY_DISK } from "./folders.js";
import { randomRuleSet } from "./random-rules.js";

/** `npm run soak` runs the long versions of the tests that ask. */
export const SOAKING = import.meta.env.MODE === "soak";

const NONSENSE = [
  null,
  "",
  "abc",
  -1,
  1e9,
  0.5,
  true,
  [],
  {},
  [[]],
  "1d0",
  "−",
  "__proto__",
  "9".repeat(300),
];
const WORDS = ["Moth", "Bell", "Ivy", "constructor", "<img src=x onerror=alert(1)>", "=1+1", "Þóra 夜"];

/** A campaign in memory that opens with this world. */
export function sessionIn(world, seed = 1) {
  const file = CampaignFile.create(Sqlite.draft(ANY_DISK, "A test"), world, {
    ...DEFAULT_SETTINGS,
    name: "A test",
  });
  return new Session(file, seededDice(seed));
}

const WITH_RULES = " with a random rule set";

/** Every game, and two with a set of rules that is made up from the seed. */
export const CAMPAIGNS = [...GAMES.map(({ id }) => id), `any${WITH_RULES}`, `d20${WITH_RULES}`];

/** A game's sample campaign, in memory. */
export function sampleSession(campaign, seed = 1) {
  const game = campaign.replace(WITH_RULES, "");
  const session = sessionIn(newWorld(game), seed);
  for (const { step } of sampleFor(game).setup) session.setUp(step);
  if (game !== campaign) session.setUp({ do: "ruleset.save", set: randomRuleSet(seed, game) });
  return session;
}

/** Whether it was done. A plain refusal or complaint about the input is an answer; any other error is a crash. */
export function tried(act) {
  try {
    act();
    return true;
  } catch (error) {
    if (error instanceof BadInput || error instanceof Declined) return false;
    throw error;
  }
}

/** Makes up steps for whatever a campaign can do, from the actions' own definitions. */
export class Monkey {
  constructor(game, seed) {
    this.between = generator(seed);
    // Left to chance, it would seldom get as far as a séance or a rite.
    this.story = game.endsWith(WITH_RULES)
      ? ["rot.face", "rot.bear", "rot.spread", "rest"].map((id) => ({ step: { do: id } }))
      : sampleFor(game).steps.flatMap(beatsOf);
  }

  pick(items) {
    return items[this.between(0, Math.max(0, items.length - 1))];
  }

  chance(percent) {
    return this.between(1, 100) <= percent;
  }

  step(world) {
    if (this.chance(20)) return this.pick(this.story).step;
    const campaign = campaignOf(world);
    const { id, inputs } = this.pick(campaign.rulebook.actions);
    return { ...this.values(describeFields(inputs, campaign)), do: id };
  }

  /** One of a mechanic's own actions, or a correction to what it keeps, or a visit to a place. */
  stepOf(world, { actions = [], characterEntry, placeEntry }) {
    const campaign = campaignOf(world);
    const filled = (fields) => this.values(describeFields(fields, campaign));
    const [who, place] = [this.pick(campaign.party)?.name, this.pick(campaign.places)?.name];
    const correction = (id, entry, subject) => () => ({ ...filled(entry.fields), ...subject, do: id });
    const ways = [
      ...actions.map(({ id, inputs }) => () => ({ ...filled(inputs), do: id })),
      ...(characterEntry ? [correction("character.edit", characterEntry, { who })] : []),
      ...(placeEntry
        ? [correction("place.edit", placeEntry, { place }), () => ({ do: "enter", place })]
        : []),
    ];
    return this.pick(ways)?.();
  }

  /** The step with one of its inputs made nonsense. */
  spoil(step) {
    return {
      ...step,
      [this.pick([...Object.keys(step).filter((key) => key !== "do"), "hue"])]: this.pick(NONSENSE),
    };
  }

  /** An answer to every question of a pending action. */
  answers({ questions }) {
    const answer = (each) =>
      each.kind === "roll" ? this.between(1, each.sides) : this.pick(each.options).id;
    return Object.fromEntries(questions.map((question) => [question.key, answer(question)]));
  }

  values(fields) {
    const odds = Math.min(50, 300 / fields.length);
    const given = fields.filter(
      (field) => (!field.optional && field.initial === undefined) || this.chance(odds),
    );
    return Object.fromEntries(given.map((field) => [field.name, this.value(field)]));
  }

  value(field) {
    if (field.nullable && this.chance(15)) return null;
    switch (field.kind) {
      case "number":
        if (this.chance(6)) return this.pick([field.min, field.max]);
        return Math.min(field.max, Math.max(field.min, this.between(0, 22)));
      case "dice":
        return this.pick(["0", "1", "2", "1d3", "2d6+1", "1d4-2", "30"]);
      case "duration":
        return this.pick([
          "0 rounds",
          "2 rounds",
          "1d4 minutes",
          "1 hour",
          "23h59m",
          "1d3 days",
          "1 week",
          "40 days",
        ]);
      case "time":
        return this.pick(["00:00", "06:00", "23:30"]);
      case "flag":
        return this.chance(40);
      case "text":
        return this.pick(field.suggestions.length && this.chance(75) ? field.suggestions : WORDS);
      case "group":
        return this.values(field.fields);
      case "list":
        return Array.from({ length: this.between(0, 3) }, () => this.value(field.item));
      default: {
        const one = () => this.pick(field.options)?.id;
        return field.many ? Array.from({ length: this.between(1, 3) }, one) : one();
      }
    }
  }
}
