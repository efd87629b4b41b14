import { type Editor, edited, Interner, type Values } from "./cells.js";
import {
  type Branches,
  type Consult,
  drawn,
  type Ending,
  type Fork,
  type Node,
  type Read,
  type Roll,
} from "./nodes.js";
import type { Meter } from "./signals.js";
import { endless, Trace } from "./trace.js";

const MOST_FORKS = 500;

/** Luck that always takes the first fork. */
const FIRST = (): number => 0;

const NO_ANSWER: Fork = { key: 0, chance: 1, result: undefined };

/** What trees share with the campaign that their rules run on. */
export interface Stage {
  readonly meter: Meter;
  /** How many cells have ever changed. */
  readonly changed: number;
  /** The run that is under way. */
  trace: Trace | undefined;
}

type Visit = (ending: Ending, chance: number) => void;

/**
 * Everything that one rule can do, as a tree that branches on each thing it reads and each die it rolls.
 * A rule is a function of those alone, so states that differ only in what it never looked at share their runs.
 */
export class Tree {
  readonly root: Branches = [undefined];
  private readonly answers = new Interner();
  /** A rule tends to ask one thing several times over, so the last answer and the last edits are kept. */
  private lastAsked: Values | undefined;
  private lastForks: readonly Fork[] = [];
  private lastEdited: { start: Values; edits: readonly Editor[]; values: Values } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly rule: () => unknown,
    /** No other group runs it, as they all do a wait or a place's timer. */
    readonly exclusive = false,
  ) {}

  /** How it always ends, if it is known to read nothing and roll nothing. */
  get onlyEnding(): Ending | undefined {
    const [first] = this.root;
    return first?.kind === "end" ? first : undefined;
  }

  eachEnding(start: Values, visit: Visit): void {
    this.walk(this.root, 0, 1, start, [], visit);
  }

  /** One ending, by the luck of `random`. */
  draw(start: Values, random: () => number): Ending {
    const path: number[] = [];
    let node = this.pastReads(this.root[0], start);
    while (node && node.kind !== "end") {
      const { key } = drawn(this.forksAt(node, start), random);
      path.push(key);
      node = this.pastReads(node.next[key], start);
    }
    return node ?? this.run(start, path, random);
  }

  /** What a rule that rolls nothing returns. */
  answerIn(values: Values): unknown {
    return this.forks(values)[0]?.result;
  }

  /** The answers that the rule can return, each once. */
  forks(values: Values): readonly Fork[] {
    if (this.lastAsked !== values) {
      this.lastForks = this.knownAnswer(values) ?? this.everyAnswer(values);
      this.lastAsked = values;
    }
    return this.lastForks;
  }

  /** The answer, if the rule has been this way before and no die lies on it. */
  private knownAnswer(start: Values): readonly Fork[] | undefined {
    let node = this.pastReads(this.root[0], start);
    while (node && node.kind !== "end") {
      const forks = this.forksAt(node, start);
      if (forks.length > 1) return undefined;
      node = this.pastReads(node.next[(forks[0] as Fork).key], start);
    }
    return node?.answer;
  }

  private everyAnswer(start: Values): Fork[] {
    const forks: { key: number; chance: number; result: unknown }[] = [];
    this.eachEnding(start, ({ answer: [{ key, result }] }, chance) => {
      const known = forks.find((fork) => fork.key === key);
      if (known) known.chance += chance;
      else forks.push({ key, chance, result });
    });
    return forks;
  }

  private walk(
    from: Branches,
    key: number,
    chance: number,
    start: Values,
    path: number[],
    visit: Visit,
  ): void {
    const node = this.pastReads(from[key], start);
    if (!node) {
      // A run along this path fills the gap, and one way on from there.
      this.run(start, path, FIRST);
      this.walk(from, key, chance, start, path, visit);
    } else if (node.kind === "end") visit(node, chance);
    else {
      if (path.length > MOST_FORKS) throw endless();
      for (const fork of this.forksAt(node, start)) {
        path.push(fork.key);
        this.walk(node.next, fork.key, chance * fork.chance, start, path, visit);
        path.pop();
      }
    }
  }

  private pastReads(from: Node | undefined, start: Values): Exclude<Node, Read> | undefined {
    let node = from;
    while (node?.kind === "read") {
      node = node.reader.cell.slot < 0 ? this.pastConstants(node) : node.next[node.reader.keyIn(start)];
    }
    return node;
  }

  /** Most of what a rule reads never changes, and has only the one branch. */
  private pastConstants(read: Read): Node | undefined {
    if (read.changed !== this.stage.changed) {
      let node: Node | undefined = read;
      while (node?.kind === "read" && node.reader.cell.slot < 0) node = node.next[0];
      read.ahead = node;
      read.changed = this.stage.changed;
    }
    return read.ahead;
  }

  private forksAt(node: Roll | Consult, start: Values): readonly Fork[] {
    if (node.kind === "roll") return node.forks;
    const { edits, tree } = node;
    if (!edits.length) return tree.forks(start);
    if (this.lastEdited?.start !== start || this.lastEdited.edits !== edits) {
      this.lastEdited = { start, edits, values: edited(start, edits) };
    }
    return tree.forks(this.lastEdited.values);
  }

  private run(start: Values, path: readonly number[], random: () => number): Ending {
    const { stage } = this;
    const outer = stage.trace;
    const trace = new Trace(this, outer ? outer.depth + 1 : 0, start, path, random);
    stage.trace = trace;
    const result = this.rule();
    stage.trace = outer;
    if (result === undefined) return trace.end(NO_ANSWER, stage.meter);
    const { id, data } = this.answers.intern(result);
    return trace.end({ key: id + 1, chance: 1, result: data }, stage.meter);
  }
}
