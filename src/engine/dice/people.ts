import { chanceToPass, needsOf } from "../checks.js";
import type { Modifier } from "../modifiers.js";
import type { Choice, DiceSource, Roll } from "./source.js";

interface Asked {
  /** The same on every run of the action, whatever else has been answered. */
  readonly key: string;
  readonly who: number | null;
  readonly label: string;
}

export interface RollQuestion extends Asked {
  readonly kind: "roll";
  readonly sides: number;
  readonly ofCheck?: boolean;
  readonly check?: {
    readonly against?: string;
    readonly by?: string;
    readonly needs: string;
    readonly modifiers: readonly Modifier[];
    readonly chanceToPass: number;
  };
}

export interface ChoiceQuestion extends Asked, Choice {
  readonly kind: "choice";
}

export type Question = RollQuestion | ChoiceQuestion;

/** A player rolls their own checks. Any other die, such as how much taint they gain, could give a secret away. */
export function isPlayersRoll(question: Question): boolean {
  return question.kind === "roll" && question.who !== null && Boolean(question.check ?? question.ofCheck);
}

export type Answers = Readonly<Record<string, number | string>>;

/** Stops a rule that needs people. Only the engine catches it. */
export class Unanswered {
  constructor(readonly questions: readonly Question[]) {}
}

/** Does `act` for each item, and gathers what all of them are waiting for, so that a party rolls at once. */
export function together<Item, Result>(items: readonly Item[], act: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  const open: Question[] = [];
  for (const item of items) {
    try {
      results.push(act(item));
    } catch (signal) {
      if (!(signal instanceof Unanswered)) throw signal;
      open.push(...signal.questions);
    }
  }
  if (open.length) throw new Unanswered(open);
  return results;
}

/** Real dice and phones. An action is run again with each new answer, until nothing is left to ask. */
export class PeopleDice implements DiceSource {
  readonly heeds = (): boolean => true;
  /** The answers given, and those that `app` supplied during this run. */
  readonly answers: Record<string, number | string>;
  private readonly timesAsked = new Map<string, number>();

  constructor(
    given: Answers,
    private readonly isForPeople: (question: Question) => boolean,
    private readonly app: DiceSource,
  ) {
    this.answers = { ...given };
  }

  face(roll: Roll): number {
    const { who, label, sides, check, ofCheck } = roll;
    const key = this.keyFor(who, `d${sides} ${label}`);
    const question = (): Question => ({
      kind: "roll",
      key,
      who,
      label,
      sides,
      ofCheck,
      check: check && {
        against: check.against,
        by: check.by,
        needs: needsOf(check),
        modifiers: check.modifiers ?? [],
        chanceToPass: chanceToPass(check),
      },
    });
    this.answers[key] ??= this.ask(question(), () => this.app.face(roll));
    return Number(this.answers[key]);
  }

  choose(choice: Choice, who: number | null): string {
    const key = this.keyFor(who, choice.label);
    // An earlier answer lapses if someone else's roll has since taken that option away.
    if (!choice.options.some(({ id }) => id === this.answers[key])) {
      this.answers[key] = this.ask({ kind: "choice", key, who, ...choice }, () =>
        this.app.choose(choice, who),
      );
    }
    return String(this.answers[key]);
  }

  flavour(count: number): number {
    const key = this.keyFor(null, `flavour ${count}`);
    this.answers[key] ??= this.app.flavour(count);
    return Number(this.answers[key]);
  }

  private ask<Answer>(question: Question, byApp: () => Answer): Answer {
    if (this.isForPeople(question)) throw new Unanswered([question]);
    return byApp();
  }

  private keyFor(who: number | null, about: string): string {
    const subject = `${who ?? "gm"}/${about}`;
    const times = (this.timesAsked.get(subject) ?? 0) + 1;
    this.timesAsked.set(subject, times);
    return `${subject}/${times}`;
  }
}
