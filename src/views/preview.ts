import { refused, type Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { passTime } from "../engine/clock.js";
import { PeopleDice, type Question, Unanswered } from "../engine/dice/people.js";
import type { DiceSource } from "../engine/dice/source.js";
import { spelledOut } from "../engine/duration.js";
import { isEvent } from "../engine/events.js";
import { readFields } from "../engine/input/record.js";
import { same } from "../engine/json.js";
import { applyRule } from "../engine/perform.js";
import type { World } from "../engine/world.js";
import { cueTimer } from "../games/common/adventures/cues.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import { type Odds, oddsOf } from "./odds.js";

export interface FirstCheck {
  readonly name: string;
  readonly label: string;
  readonly against?: string;
  readonly needs: string;
  readonly chanceToPass: number;
}

/** What a form shows before the roll. */
export interface Preview {
  /** Why the step is refused outright. */
  readonly refusal?: string;
  /** Why it is refused for some of those chosen. */
  readonly exceptions: readonly string[];
  readonly checks: readonly FirstCheck[];
  /** Which of the GM's own events would cut short the time that it takes. */
  readonly interruption?: string;
  /** From the action's own `picture`. */
  readonly picture?: unknown;
  /** For an action that names its outcomes. */
  readonly odds?: Odds;
}

/** Plays the step as far as each character's first check. Throws `BadInput` as the step itself would. */
export function preview(world: World, step: Step): Preview {
  const { owes, ...low } = dryRun(world, step, "lowest");
  const high = dryRun(world, step, "highest");
  // A check that depends on an earlier die has no one chance to show.
  const checks = low.checks.filter((check) => high.checks.some((other) => same(check, other)));
  if (low.refusal) return { ...low, checks };
  const namesOutcomes = rulebookOf(world).action(step.do).verdictIn !== undefined;
  return {
    ...low,
    checks,
    interruption: interruptionIn(campaignOf(world), [owes, high.owes]),
    picture: pictureOf(world, step),
    odds: namesOutcomes ? oddsOf(world, step) : undefined,
  };
}

/** `lengths` are the seconds that the step takes, as its dice may fall. */
function interruptionIn(campaign: Campaign, lengths: readonly number[]): string | undefined {
  const [first] = campaign.timers(cueTimer).toSorted((a, b) => Number(a.left) - Number(b.left));
  const cut = lengths.filter((seconds) => seconds > Number(first?.left));
  if (!first || !cut.length) return undefined;
  const verb = cut.length === lengths.length ? "will" : "may";
  return `Time ${verb} stop after ${spelledOut(Number(first.left))}, for “${first.data.text}”.`;
}

function pictureOf(world: World, { do: id, ...given }: Step): unknown {
  const campaign = campaignOf(world);
  const action = campaign.rulebook.action(id);
  return action.picture?.(campaign, readFields(action.inputs, given, campaign));
}

function dryRun(world: World, step: Step, end: "lowest" | "highest"): Preview & { readonly owes: number } {
  const isCheck = (question: Question): boolean => question.kind === "roll" && question.check !== undefined;
  const campaign = campaignOf(world, new PeopleDice({}, isCheck, loadedDice(end)));
  let refusal: string | undefined;
  let questions: readonly Question[] = [];
  let owes = 0;
  try {
    refusal = applyRule(campaign, step);
    owes = campaign.timeOwed;
    if (!refusal) passTime(campaign, "table");
  } catch (signal) {
    if (!(signal instanceof Unanswered)) throw signal;
    questions = signal.questions;
  }
  const checks = questions.flatMap((question) => {
    if (question.kind !== "roll" || !question.check) return [];
    const name = campaign.characters.find(({ id }) => id === question.who)?.name ?? question.check.by ?? "";
    const { against, needs, chanceToPass } = question.check;
    return [{ name, label: question.label, against, needs, chanceToPass }];
  });
  const exceptions = campaign.events
    .filter((event) => isEvent(event, refused))
    .map(({ data }) => data.reason);
  return { refusal, exceptions, checks, owes };
}

function loadedDice(end: "lowest" | "highest"): DiceSource {
  return {
    face({ sides, read }) {
      const faces = Array.from({ length: sides }, (_, index) =>
        end === "lowest" ? index + 1 : sides - index,
      );
      return faces.find((face) => read(face) !== undefined) ?? 1;
    },
    choose: ({ fallback }) => fallback,
    flavour: () => 0,
  };
}
