import type { Campaign } from "../engine/campaign.js";
import { ListedDice } from "../engine/dice/listed.js";
import { freshSeed, seededDice } from "../engine/dice/seeded.js";
import type { DiceSource } from "../engine/dice/source.js";
import { BadInput, type Path, within } from "../engine/errors.js";
import { findNamed } from "../engine/input/lookup.js";
import { withKnownNames } from "../engine/input/record.js";
import { same } from "../engine/json.js";
import type { Sheet } from "../engine/rulebook.js";
import type { ScriptStep } from "../engine/steps.js";
import { playOut } from "../engine/story/live.js";
import { campaignOf } from "../games/index.js";
import { openingOf, type Played, Rehearsal } from "./rehearsal.js";
import { readScript, type Scenario } from "./scenario.js";

export interface RunOptions {
  /** Rolls the dice that the scenario does not list. Random if left out. */
  readonly seed?: number;
}

export interface RunResult {
  readonly seed: number;
  /** One for each top-level step. */
  readonly steps: readonly StepResult[];
}

export interface StepResult {
  /** The reason, if the rules refused the step for anyone. */
  readonly refused: string | null;
  /** Each character's sheet after the step, by name. */
  readonly party: Readonly<Record<string, Sheet>>;
  /** What happened, in sentences. */
  readonly journal: readonly string[];
  /** The step's `expect` and `refused` that did not hold. */
  readonly unmet: readonly string[];
}

/** Plays a scenario once. Throws `BadInput` if it cannot be understood. */
export function run(scenario: Scenario, { seed = freshSeed() }: RunOptions = {}): RunResult {
  const script = readScript(scenario);
  const dice = seededDice(seed);
  const rehearsal = new Rehearsal(openingOf(script, dice));
  const steps = script.steps.map((step): StepResult => {
    const { events, refusals } = playStep(rehearsal, step, dice);
    const { campaign } = rehearsal;
    const refused = [...new Set(refusals)].join(" ") || null;
    const party = sheetsOf(campaign);
    const unmet = [
      ...unmetRefusal(step, refused),
      ...within([...step.path, "expect"], () => unmetOn(party, step)),
    ];
    return {
      refused,
      party,
      journal: events.map(campaign.rulebook.sentenceOf),
      unmet,
    };
  });
  return { seed, steps };
}

export function sheetsOf(campaign: Campaign): Record<string, Sheet> {
  return Object.fromEntries(campaign.characters.map((each) => [each.name, campaign.rulebook.sheetOf(each)]));
}

function playStep(rehearsal: Rehearsal, step: ScriptStep, seeded: DiceSource): Played {
  const listed = step.dice && new ListedDice(step.dice, seeded);
  const dice = listed ?? seeded;
  const played: Played[] = [];
  const placing = <Result>(path: Path, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // The dice are listed on the top-level step, however deep the action that ran out of them.
      throw new BadInput(error.message, [...(error.path[0] === "dice" ? step.path : path), ...error.path]);
    }
  };
  playOut(step, {
    act: (beat) => played.push(placing(beat.path, () => rehearsal.playBeat(beat, dice))),
    decide(work) {
      const campaign = campaignOf(rehearsal.world, dice);
      played.push({ events: campaign.events, refusals: [] });
      return placing([], () => work(campaign));
    },
  });
  within(step.path, () => listed?.assertAllUsed());
  return {
    events: played.flatMap(({ events }) => events),
    refusals: played.flatMap(({ refusals }) => refusals),
  };
}

function unmetRefusal(step: ScriptStep, refused: string | null): string[] {
  if (step.refused === undefined || step.refused === (refused !== null)) return [];
  return [refused ? `The step was refused: ${refused}` : "The step should have been refused."];
}

function unmetOn(party: Record<string, Sheet>, { expect = {} }: ScriptStep): string[] {
  const inAnyOrder = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  return Object.entries(expect).flatMap(([written, fields]) =>
    within([written], () => {
      const [name, sheet] = findNamed(Object.entries(party), written, "character", ([each]) => [each]);
      return Object.entries(withKnownNames(Object.keys(sheet), fields))
        .filter(([field, wanted]) => !same(inAnyOrder(sheet[field]), inAnyOrder(wanted)))
        .map(
          ([field, wanted]) =>
            `${name}'s ${field} is ${JSON.stringify(sheet[field])}, not ${JSON.stringify(wanted)}.`,
        );
    }),
  );
}
