import { chanceToPass, needsOf } from "../checks.js";
import type { Modifier } from "../modifiers.js";
import type { Choice, DiceSource, Roll } from "./source.js";

interface Asked {
  /** The same on every run of the action, whatever else has been answered, and however it is worded. */
  readonly key: string;
  readonly who: number | null;
  readonly label: string;
  /** Its number among those that its player's phone is asked. With none, it is for the GM alone. */
  readonly onPhone?: number;
  /** It does not really happen, but it would if the players knew all. */
  readonly forShow?: boolean;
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

export function questionOf(key: string, roll: Roll): RollQuestion {
  const { who, label, sides, check, ofCheck } = roll;
  return {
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
  };
}

/** Numbers what is asked more than once. */
export class Counter {
  private readonly counts = new Map<string, number>();

  next(what: string): string {
    this.counts.set(what, this.count(what) + 1);
    return `${what}/${this.count(what)}`;
  }

  count(what: string): number {
    return this.counts.get(what) ?? 0;
  }
}

/** Real dice and phones. An action is run again with each new answer, until nothing is left to ask. */
export class PeopleDice implements DiceSource {
  readonly heeds = (): boolean => true;
  /** The answers given, and those that `app` supplied during this run. */
  readonly answers: Record<string, number | string>;
  private readonly asked = new Counter();
  private turn: number | null = null;

  constructor(
    given: Answers,
    private readonly isForPeople: (question: Question) => boolean,
    private readonly app: DiceSource,
  ) {
    this.answers = { ...given };
  }

  turnOf(who: number | null): void {
    this.turn = who;
  }

  face(roll: Roll): number {
    const key = this.keyFor(roll.who, `d${roll.sides}`);
    this.answers[key] ??= this.ask(questionOf(key, roll), () => this.app.face(roll));
    return Number(this.answers[key]);
  }

  choose(choice: Choice, who: number | null): string {
    const key = this.keyFor(who, "choice");
    // An earlier answer lapses if someone else's roll has since taken that option away.
    if (!choice.options.some(({ id }) => id === this.answers[key])) {
      this.answers[key] = this.ask({ kind: "choice", key, who, ...choice }, () =>
        this.app.choose(choice, who),
      );
    }
    return String(this.answers[key]);
  }

  flavour(count: number): number {
    const key = this.keyFor(null, `flavour${count}`);
    this.answers[key] ??= this.app.flavour(count);
    return Number(this.answers[key]);
  }

  private ask<Answer>(question: Question, byApp: () => Answer): Answer {
    if (this.isForPeople(question)) throw new Unanswered([question]);
    return byApp();
  }

  /** Counted by turn, since an earlier character's answer may bring rolls before those already answered. */
  private keyFor(who: number | null, what: string): string {
    const turn = this.turn === null || this.turn === who ? "" : `@${this.turn}`;
    return this.asked.next(`${who ?? "gm"}${turn}/${what}`);
  }
}
