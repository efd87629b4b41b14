import { changesBetween } from "../engine/changes.js";
import { readFace } from "../engine/dice/notation.js";
import { isPlayersRoll, PeopleDice, type Question, Unanswered } from "../engine/dice/people.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import type { GameEvent } from "../engine/events.js";
import { findNamed } from "../engine/input/lookup.js";
import type { JournalEntry, Pending } from "../engine/journal.js";
import { perform } from "../engine/perform.js";
import type { World } from "../engine/world.js";
import { rollCalled } from "../games/common/players.js";
import { campaignOf } from "../games/index.js";
import { Declined } from "./errors.js";

/** How much of an unfinished action is kept to show beside its questions. */
const EVENTS_SO_FAR = 8;

export type Outcome = { readonly pending: Pending } | Pick<JournalEntry, "events" | "changes">;

const IS_FOR_PEOPLE: Record<Pending["dice"], (question: Question) => boolean> = {
  defaults: () => false,
  app: ({ kind }) => kind === "choice",
  players: (question) => question.kind === "choice" || isPlayersRoll(question),
  real: () => true,
};

/** Runs an action from the start with the answers so far. It either ends, or stops with new questions. */
export function attemptAction(world: World, action: Pending, app: DiceSource): Outcome {
  const dice = new PeopleDice(action.answers, IS_FOR_PEOPLE[action.dice], app);
  const campaign = campaignOf(world, dice);
  try {
    const refusal = perform(campaign, action.step);
    if (refusal) throw new Declined("refused", refusal);
  } catch (signal) {
    if (!(signal instanceof Unanswered)) throw signal;
    const events = campaign.events.slice(-EVENTS_SO_FAR);
    return { pending: { ...action, answers: dice.answers, questions: signal.questions, events } };
  }
  return {
    events: [...rollsCalled(world, action), ...campaign.events],
    changes: changesBetween(world, campaign.world),
  };
}

function rollsCalled({ now, characters }: World, { answered, answers }: Pending): GameEvent[] {
  return answered.flatMap((question) => {
    if (question.kind !== "roll" || question.who === null || !isPlayersRoll(question)) return [];
    const { who, label, sides, key } = question;
    const data = { label, sides, face: Number(answers[key]) };
    return [{ kind: rollCalled.id, at: now, who, name: characters[who]?.name ?? "", data }];
  });
}

/** Adds people's answers, by question. `null` has the app roll. An answer that comes twice, or late, is dropped. */
export function withAnswers(
  pending: Pending,
  given: Readonly<Record<string, unknown>>,
  app: DiceSource,
): Pending {
  const asked = pending.questions.filter(({ key }) => Object.hasOwn(given, key));
  const read = (question: Question, raw: unknown): number | string => {
    if (question.kind === "choice") {
      return findNamed(question.options, raw ?? question.fallback, "answer", ({ id, label }) => [id, label])
        .id;
    }
    return raw === null
      ? app.face({ ...question, check: undefined, read: Number })
      : readFace(raw, question.sides);
  };
  const answers = asked.map((each) => [each.key, within([each.key], () => read(each, given[each.key]))]);
  return {
    ...pending,
    answers: { ...pending.answers, ...Object.fromEntries(answers) },
    answered: [...pending.answered, ...asked],
  };
}
