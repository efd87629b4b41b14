import { changesBetween } from "../engine/changes.js";
import { readFace } from "../engine/dice/notation.js";
import { isPlayersRoll, type Question } from "../engine/dice/people.js";
import type { DiceSource } from "../engine/dice/source.js";
import { BadInput, within } from "../engine/errors.js";
import { type GameEvent, isEvent } from "../engine/events.js";
import { findNamed } from "../engine/input/lookup.js";
import type { JournalEntry, Pending, Told } from "../engine/journal.js";
import { same } from "../engine/json.js";
import { rollCalled } from "../games/common/players.js";
import { ActualRun, type Asking } from "../views/secrets/actual-run.js";
import { type Worlds, withWhatAllKnow } from "../views/secrets/known-world.js";
import type { Asked, Occasion, Run, Terms } from "../views/secrets/run.js";
import { NotYet, ShownRun } from "../views/secrets/shown-run.js";
import { Declined } from "./errors.js";

/** How much of an unfinished action is kept to show beside its questions. */
const EVENTS_SO_FAR = 8;

export type Finished = Pick<JournalEntry, "events" | "changes" | "answers" | "withholds" | "told">;

export interface Table extends Worlds, Omit<Terms, "step"> {
  readonly app: DiceSource;
}

const IS_FOR_PEOPLE: Record<Pending["dice"], (question: Question) => boolean> = {
  defaults: () => false,
  app: ({ kind }) => kind === "choice",
  players: (question) => question.kind === "choice" || isPlayersRoll(question),
  real: () => true,
};

/**
 * Runs an action from the start with the answers so far. It either ends, or stops with new questions. While a secret
 * stands it is run twice: as it is, and as the players would have it. Phones are asked and told from the second alone.
 */
export function attemptAction(table: Table, action: Pending): Finished | { readonly pending: Pending } {
  // When the players roll, the app rolls what they must not be asked for.
  const isForPeople = (question: Question, isOnPhone: boolean): boolean =>
    IS_FOR_PEOPLE[action.dice](question) &&
    (action.dice !== "players" || question.kind === "choice" || action.secret || isOnPhone);
  let { answers } = action;
  let isUnseen = (_: Occasion): boolean => false;
  for (;;) {
    const asking: Asking = {
      ...table,
      step: action.step,
      answers,
      isForPeople: (question, occasion) => isForPeople(question, Boolean(occasion.onPhone)),
    };
    const actual = new ActualRun(table.actual, {
      ...asking,
      isForPeople: (question, occasion) =>
        asking.isForPeople(question, occasion) && isForPeople(question, !isUnseen(occasion)),
    }).play();
    if (actual.refusal) throw new Declined("refused", actual.refusal);
    const withholds = Boolean(action.withholds && actual.hasSecret);
    const differs = !action.secret && (withholds || table.known !== table.actual);
    const shown = differs ? playShown(new ShownRun(table.known, asking, actual, withholds)) : actual;
    answers = (shown ?? actual).answers;

    const onPhones = (shown?.waitingFor ?? []).filter((each) => asking.isForPeople(each, each.occasion));
    const ahead = onPhones.filter(
      ({ who, occasion }) =>
        !actual.reached.has(occasion.name) &&
        (occasion.onPhone || !actual.waitingFor.some((each) => each.who === who)),
    );
    const isSeen = ({ name }: Occasion): boolean => Boolean(shown?.reached.has(name));
    // The players' version may yet come to what a character is asked, while it waits on their player.
    const due = actual.waitingFor.filter(
      ({ who, occasion }) => isSeen(occasion) || !ahead.some((each) => each.who === who),
    );
    const unseen = due.filter((each) => !isSeen(each.occasion) && !isForPeople(each, false));
    if (unseen.length) {
      const reachedUntil = shown?.waitingFor.length ? shown.campaign.now : Infinity;
      const [names, isSure] = [unseen.map(({ occasion }) => occasion.name), !actual.turns.length];
      isUnseen = (each) => names.includes(each.name) || (isSure && each.at < reachedUntil && !isSeen(each));
      continue;
    }
    if (!due.length && !ahead.length) {
      const changes = changesBetween(table.actual, actual.campaign.world);
      const told = differs ? toldOf(table, actual, shown) : undefined;
      const { events } = actual;
      const isAlike = told && !withholds && same(told, { events, changes });
      return {
        events,
        changes,
        answers,
        withholds: withholds || undefined,
        told: isAlike ? undefined : told,
      };
    }
    const asQuestion = ({ occasion, ...question }: Asked): Question => ({
      ...question,
      onPhone: action.secret ? undefined : shown?.reached.get(occasion.name)?.onPhone,
    });
    const worded = (asked: Asked): Asked => ({
      ...(onPhones.find(({ occasion }) => occasion.name === asked.occasion.name && asked.kind === "choice") ??
        asked),
      key: asked.key,
    });
    return {
      pending: {
        ...action,
        answers,
        questions: [
          ...due.map(worded).map(asQuestion),
          ...ahead.map((each) => ({ ...asQuestion(each), forShow: true })),
        ],
        events: actual.events.filter((event) => !isOwnRoll(event)).slice(-EVENTS_SO_FAR),
        rolled: action.secret ? [] : shown?.events.filter(isOwnRoll),
      },
    };
  }
}

function isOwnRoll(event: GameEvent): boolean {
  return isEvent(event, rollCalled);
}

/** Nothing, if as far as the players know there is nothing to do it to. */
function playShown(run: ShownRun): ShownRun | undefined {
  try {
    return run.play().refusal ? undefined : run;
  } catch (signal) {
    if (signal instanceof NotYet) return run;
    if (signal instanceof BadInput) return undefined;
    throw signal;
  }
}

function toldOf(table: Table, actual: Run, shown: Run | undefined): Told {
  const { known } = withWhatAllKnow(
    shown?.campaign.world ?? table.known,
    table.actual,
    actual.campaign.world,
  );
  return { events: shown?.events ?? [], changes: changesBetween(table.known, known) };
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
