import type { Editor, Reader } from "./cells.js";
import type { Tree } from "./tree.js";

/** One way for a roll or a question to come out. */
export interface Fork<Result = unknown> {
  readonly key: number;
  readonly chance: number;
  readonly result: Result;
}

/** What the rule does next, by the key of what it has just learnt. A gap is a run that nobody has needed yet. */
export type Branches = (Node | undefined)[];

export interface Read {
  readonly kind: "read";
  readonly next: Branches;
  readonly reader: Reader;
  /** The first node on that is not a read of a cell that has never changed, as of when `changed` cells had. */
  ahead: Node | undefined;
  changed: number;
}

export interface Roll {
  readonly kind: "roll";
  readonly next: Branches;
  readonly forks: readonly Fork[];
}

export interface Consult {
  readonly kind: "consult";
  readonly next: Branches;
  readonly tree: Tree;
  /** What the rule has changed by then. */
  readonly edits: readonly Editor[];
}

/** What a run of a rule came to. */
export interface Ending {
  readonly kind: "end";
  readonly edits: readonly Editor[];
  /** Its edits to tallies that are set aside, if it has any. */
  readonly asides: readonly Editor[] | undefined;
  readonly owed: number;
  readonly harms: number;
  readonly answer: readonly [Fork];
}

export type Turn = Read | Roll | Consult;

export type Node = Turn | Ending;

/** `random` gives numbers from 0 up to 1. */
export function drawn(forks: readonly Fork[], random: () => number): Fork {
  let index = 0;
  for (let luck = forks.length > 1 ? random() : 0; index < forks.length - 1; index++) {
    luck -= (forks[index] as Fork).chance;
    if (luck < 0) break;
  }
  return forks[index] as Fork;
}
