import { refused, type Step } from "../engine/actions.js";
import { PeopleDice, type Question, Unanswered } from "../engine/dice/people.js";
import type { DiceSource } from "../engine/dice/source.js";
import { isEvent } from "../engine/events.js";
import { readFields } from "../engine/input/record.js";
import { same } from "../engine/json.js";
import { perform } from "../engine/perform.js";
import type { World } from "../engine/world.js";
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
  /** From the action's own `picture`. */
  readonly picture?: unknown;
  /** For an action that names its outcomes. */
  readonly odds?: Odds;
}

/** Plays the step as far as each character's first check. Throws `BadInput` as the step itself would. */
export function preview(world: World, step: Step): Preview {
  const [low, high] = [dryRun(world, step, "lowest"), dryRun(world, step, "highest")];
  // A check that depends on an earlier die has no one chance to show.
  const checks = low.checks.filter((check) => high.checks.some((other) => same(check, other)));
  if (low.refusal) return { ...low, checks };
  const namesOutcomes = rulebookOf(world).action(step.do).verdictIn !== undefined;
  return {
    ...low,
    checks,
    picture: pictureOf(world, step),
    odds: namesOutcomes ? oddsOf(world, step) : undefined,
  };
}

function pictureOf(world: World, { do: id, ...given }: Step): unknown {
  const campaign = campaignOf(world);
  const action = campaign.rulebook.action(id);
  return action.picture?.(campaign, readFields(action.inputs, given, campaign));
}

function dryRun(world: World, step: Step, end: "lowest" | "highest"): Preview {
  const isCheck = (question: Question): boolean => question.kind === "roll" && question.check !== undefined;
  const campaign = campaignOf(world, new PeopleDice({}, isCheck, loadedDice(end)));
  let refusal: string | undefined;
  let questions: readonly Question[] = [];
  try {
    refusal = perform(campaign, step);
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
  return { refusal, exceptions, checks };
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
