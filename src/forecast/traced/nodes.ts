import type { Editor, Probe, Reader, Rows } from "./cells.js";
import type { Premise } from "./premise.js";

/** One way for a roll or a consultation to come out. */
export interface Outcome<Result = unknown> {
  readonly key: number;
  readonly chance: number;
  readonly result: Result;
}

/** What the rule does next, by the key of what it has just learnt. A gap is a run that nobody has needed yet. */
export type Branches = (Node | undefined)[];

/** With gaps from the outset, so that the loops over them meet one kind of list. */
export function noBranches(): Branches {
  return Array(2);
}

export interface Read {
  readonly kind: "read";
  readonly next: Branches;
  readonly reader: Reader;
}

export interface Roll {
  readonly kind: "roll";
  readonly next: Branches;
  readonly outcomes: readonly Outcome[];
}

export interface Consult {
  readonly kind: "consult";
  readonly next: Branches;
  readonly rule: Rule;
  /** What the rule that consults it has changed by then. */
  readonly edits: readonly Editor[];
}

/** What a run of a rule came to. Runs of one rule that do the same have the same object. */
export interface Leaf {
  readonly kind: "leaf";
  /** Its edits to its own seat. */
  readonly edits: readonly Editor[];
  readonly spill: Spill | undefined;
  /** The rule of the same seat that goes on from here, if it has no spill. */
  readonly sequel: Rule | undefined;
  readonly harms: number;
  readonly answer: readonly [Outcome];
  /** Where the latest walk to reach it has put it. */
  index: number;
}

/** All that a run does outside its own seat. Runs of one rule that do the same have the same object. */
export interface Spill {
  readonly edits: readonly Editor[];
  readonly owed: number;
  /** What it leaves for each character to do. */
  readonly turns: readonly Turn[];
  readonly answer: unknown;
}

export type Node = Read | Roll | Consult | Leaf;

export interface Leaves {
  readonly leaves: Leaf[];
  readonly chances: number[];
}

/** A rule as the tracer knows it. */
export interface Rule extends Probe {
  /** How it always ends, if it is known to read nothing and roll nothing. */
  readonly onlyLeaf: Leaf | undefined;
  /** What that rests on. */
  readonly grounds: readonly Premise[];
  /** Every way that it can end. */
  leavesFrom(rows: Rows): Leaves;
  /** One way, by the luck of `random`, which gives numbers from 0 up to 1. */
  draw(rows: Rows, random: () => number): Leaf;
  /** The answers that it can give, each once. */
  answersIn(rows: Rows): readonly Outcome[];
}

/** A rule, for one seat. A twin takes their turn by the rule of the first twin. */
export interface Turn {
  readonly rule: Rule;
  readonly seat: number;
}

export function drawn(outcomes: readonly Outcome[], random: () => number): Outcome {
  let index = 0;
  for (let luck = outcomes.length > 1 ? random() : 0; index < outcomes.length - 1; index++) {
    luck -= (outcomes[index] as Outcome).chance;
    if (luck < 0) break;
  }
  return outcomes[index] as Outcome;
}
