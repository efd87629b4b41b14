import type { Step } from "./actions.js";
import type { Change } from "./changes.js";
import type { Answers, Question } from "./dice/people.js";
import type { GameEvent } from "./events.js";

/** One committed action, or the marker of an undo or redo. Applying every entry's changes in order gives the world. */
export interface JournalEntry {
  readonly position: number;
  readonly step: Step;
  /** The clock when it began. */
  readonly at: number;
  /**
   * `undone` can be redone; `dropped` was undone and then overtaken; `fixed` stands and cannot be undone;
   * a `marker` carries the changes of an undo or a redo.
   */
  readonly standing: "done" | "undone" | "dropped" | "fixed" | "marker";
  /** Kept from the players, with all that it changed, until the GM reveals it. */
  readonly secret: boolean;
  readonly events: readonly GameEvent[];
  readonly changes: readonly Change[];
  /** Every die and choice, so that it can be run again. Format 1 did not keep them. */
  readonly answers?: Answers;
  /** It is open, but for some actions within it that are secret by default. */
  readonly withholds?: boolean;
  /** What the players have of it, where an earlier secret, or one within it, makes that differ. */
  readonly told?: Told;
}

/** An action as it went in the players' version of the world. */
export interface Told extends Pick<JournalEntry, "events" | "changes"> {
  /** The GM has revealed what only happened because of a secret. */
  readonly disclosed?: boolean;
}

/** Who rolls: the app, the players (their own checks, and the app the rest), or people for every die. */
export const DICE_MODES = ["app", "players", "real"] as const;

export type DiceMode = (typeof DICE_MODES)[number];

/** An action that has stopped for people. Nothing of it is committed yet. */
export interface Pending {
  /** The id of the request that began it. */
  readonly id: string;
  readonly step: Step;
  readonly secret: boolean;
  /** Actions within it that are secret by default are kept from the players. */
  readonly withholds?: boolean;
  /** `defaults` takes every choice's fallback as well as rolling every die. */
  readonly dice: DiceMode | "defaults";
  readonly answers: Answers;
  /** What people have answered, in order. */
  readonly answered: readonly Question[];
  readonly questions: readonly Question[];
  /** What has happened so far, should it be finished. */
  readonly events: readonly GameEvent[];
  /** The players' own dice so far, as they may know them. */
  readonly rolled?: readonly GameEvent[];
}
