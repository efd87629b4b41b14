import type { Check } from "../checks.js";
import type { Option } from "../input/field.js";
import type { Topic } from "../topics.js";

/** One die, and what its faces mean to the rule. */
export interface Die<Outcome = unknown> {
  readonly label: string;
  readonly sides: number;
  /**
   * Faces that read the same (`===`) are one outcome to a forecast, so tell apart no more than the rule must.
   * `undefined` means "roll again", and at least one face must read otherwise.
   */
  read(face: number): Outcome | undefined;
  /** It is one die of a check that takes several, so the character's player rolls it. */
  readonly ofCheck?: boolean;
  /** What the journal calls a face, where that says more than its outcome does. */
  rowAt?(face: number): string | undefined;
}

export interface Roll extends Die {
  readonly who: number | null;
  readonly check?: Check;
}

/** A decision in the middle of a rule. */
export interface Choice<Id extends string = string> {
  readonly label: string;
  readonly options: readonly Option<Id>[];
  /** What a scenario or a forecast takes. */
  readonly fallback: Id;
  /** The GM, if left out. The GM can answer for a player too. */
  readonly askedOf?: "gm" | "player";
  /** What hangs on it. A player reads it unless its topic is hidden from them. */
  readonly stakes?: { readonly text: string; readonly topic: Topic };
}

/** Whoever answers a rule's choices: people, or a policy. */
export interface Chooser {
  choose(choice: Choice, who: number | null): string;
  /**
   * Whether they might take up an offer of this kind, so that it is worth looking for one. People might take any.
   * Left out, every choice takes its fallback.
   */
  heeds?(offer: string): boolean;
}

/** The action or the timer whose rule is running. */
export interface Cause {
  readonly of: "action" | "timer";
  readonly id: string;
}

/** Where a rule's luck and decisions come from: a generator, people, or every outcome in turn. */
export interface DiceSource extends Chooser {
  face(roll: Roll): number;
  /** A whole formula, from a source that has no use for its faces. */
  total?(formula: string): number;
  /** An index below `count`, for wording that no rule reads. */
  flavour(count: number): number;
  assertAllUsed?(): void;
  /** The rolls that follow belong to this. */
  during?(cause: Cause): void;
  /** The rolls in `work` are made only because of this, as with `Check.topic`. */
  onAccountOf?(topic: Topic, work: () => void): void;
  /** The rolls that follow are made in this character's turn. */
  turnOf?(who: number | null): void;
  /** Whether this run leaves out an action, as the players' version of a scene does a secret one. */
  skips?(action: { readonly secret?: boolean }): boolean;
  /** A turn that a story takes. The players' version of a scene takes those that the real one took. */
  settle?<Turn>(decide: () => Turn): Turn;
}

function unrollable(): never {
  throw new Error("A campaign that is only being looked at rolls no dice.");
}

export const NO_DICE: DiceSource = { face: unrollable, choose: unrollable, flavour: unrollable };
