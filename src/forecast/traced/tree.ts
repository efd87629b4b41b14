import { type Editor, edited, Interner, type Reader, type Values } from "./cells.js";
import { Inexact, type Meter } from "./signals.js";

/** No rule takes this many turns unless it rolls again without end. */
const LONGEST_RUN = 5_000;
const MOST_FORKS = 500;

/** Luck that always takes the first fork. */
const FIRST = (): number => 0;

/** One way for a roll or a question to come out. */
export interface Fork<Result = unknown> {
  readonly key: number;
  readonly chance: number;
  readonly result: Result;
}

/** What a run of a rule came to. */
export interface Ending {
  readonly kind: "end";
  readonly edits: readonly Editor[];
  /** Its edits to tallies that are set aside, if it has any. */
  readonly asides: readonly Editor[] | undefined;
  readonly owed: number;
  readonly harms: number;
  readonly answer: Fork;
}

/** What the rule does next, by the key of what it has just learnt. A gap is a run that nobody has needed yet. */
type Branches = (Node | undefined)[];

type Turn = { readonly next: Branches } & (
  | { readonly kind: "read"; readonly reader: Reader }
  | { readonly kind: "roll"; readonly forks: readonly Fork[] }
  | { readonly kind: "consult"; readonly tree: Tree; readonly edits: readonly Editor[] }
);

type Node = Turn | Ending;

/** What trees share with the campaign that their rules run on. */
export interface Stage {
  readonly meter: Meter;
  /** The run that is under way. */
  trace: Trace | undefined;
}

/**
 * Everything that one rule can do, as a tree that branches on each thing it reads and each die it rolls.
 * A rule is a function of those alone, so states that differ only in what it never looked at share their runs.
 */
export class Tree {
  readonly root: Branches = [];
  private readonly answers = new Interner();
  private last: { readonly values: Values; readonly forks: readonly Fork[] } | undefined;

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

  eachEnding(start: Values, visit: (ending: Ending, chance: number) => void): void {
    const path: number[] = [];
    const walk = (branches: Branches, key: number, chance: number): void => {
      let node = branches[key] ?? this.grow(start, path, branches, key);
      while (node.kind === "read") {
        const seen = node.reader.keyIn(start);
        node = node.next[seen] ?? this.grow(start, path, node.next, seen);
      }
      if (node.kind === "end") {
        visit(node, chance);
        return;
      }
      if (path.length > MOST_FORKS) throw endless();
      for (const fork of node.kind === "roll" ? node.forks : node.tree.forks(edited(start, node.edits))) {
        path.push(fork.key);
        walk(node.next, fork.key, chance * fork.chance);
        path.pop();
      }
    };
    walk(this.root, 0, 1);
  }

  /** One ending, by the luck of `random`, which gives numbers from 0 up to 1. */
  draw(start: Values, random: () => number): Ending {
    const path: number[] = [];
    for (let node = this.root[0]; node; ) {
      if (node.kind === "end") return node;
      if (node.kind === "read") node = node.next[node.reader.keyIn(start)];
      else {
        const forks = node.kind === "roll" ? node.forks : node.tree.forks(edited(start, node.edits));
        const { key } = drawn(forks, random);
        path.push(key);
        node = node.next[key];
      }
    }
    return this.run(start, path, random);
  }

  /** What a rule that rolls nothing returns. */
  answerIn(values: Values): unknown {
    return this.draw(values, FIRST).answer.result;
  }

  /** The answers that the rule can return, each once. */
  forks(values: Values): readonly Fork[] {
    if (this.last?.values === values) return this.last.forks;
    const forks: Fork[] = [];
    this.eachEnding(values, ({ answer }, chance) => {
      const index = forks.findIndex(({ key }) => key === answer.key);
      if (index < 0) forks.push(chance === 1 ? answer : { ...answer, chance });
      else forks[index] = { ...answer, chance: chance + (forks[index] as Fork).chance };
    });
    this.last = { values, forks };
    return forks;
  }

  /** Runs the rule along `path`, which fills the gap at `branches[key]` and one way on from there. */
  private grow(start: Values, path: readonly number[], branches: Branches, key: number): Node {
    this.run(start, path, FIRST);
    return branches[key] as Node;
  }

  private run(start: Values, path: readonly number[], random: () => number): Ending {
    const { stage } = this;
    const outer = stage.trace;
    const trace = new Trace(this, stage.meter, start, path, random);
    stage.trace = trace;
    const { id, data } = this.answers.intern(this.rule());
    stage.trace = outer;
    return trace.end({ key: id, chance: 1, result: data });
  }
}

function drawn(forks: readonly Fork[], random: () => number): Fork {
  let [index, luck] = [0, forks.length > 1 ? random() : 0];
  for (; index < forks.length - 1; index++) {
    luck -= (forks[index] as Fork).chance;
    if (luck < 0) break;
  }
  return forks[index] as Fork;
}

/** One run of a rule. It follows the tree as far as the tree goes, and adds to it from there. */
export class Trace {
  /** The world as the rule has left it so far. */
  values: Values;
  edits: readonly Editor[] = [];
  owed = 0;
  harms = 0;
  private branches: Branches;
  private key = 0;
  private turns = 0;
  private forksTaken = 0;
  private readonly seen = new Set<Reader>();

  constructor(
    readonly tree: Tree,
    private readonly meter: Meter,
    private readonly start: Values,
    /** The forks to take, as far as it goes. `random` picks the rest. */
    private readonly path: readonly number[],
    private readonly random: () => number,
  ) {
    this.branches = tree.root;
    this.values = start;
  }

  /** It has read nothing and rolled nothing yet. */
  get isBlank(): boolean {
    return this.turns === 0;
  }

  /** Notes that the rule depends on this. Its own edits are in the tree already, so the start is what counts. */
  read(reader: Reader): void {
    if (this.seen.has(reader)) return;
    this.seen.add(reader);
    const turn = this.here() ?? this.add({ kind: "read", reader, next: [] });
    this.follow(turn, reader.keyIn(this.start));
  }

  edit(editor: Editor): void {
    this.edits = [...this.edits, editor];
    this.values = edited(this.values, [editor]);
  }

  roll<Result>(outcomes: () => readonly Fork<Result>[]): Result {
    const turn = this.here() ?? this.add({ kind: "roll", forks: outcomes(), next: [] });
    return this.fork(turn, turn.kind === "roll" ? turn.forks : []) as Result;
  }

  consult(tree: Tree): unknown {
    const turn = this.here() ?? this.add({ kind: "consult", tree, edits: this.edits, next: [] });
    return this.fork(turn, tree.forks(this.values));
  }

  /** Returns a function that takes back whatever the rule does from here on. */
  checkpoint(): () => void {
    const { values, edits, owed, harms } = this;
    return () => Object.assign(this, { values, edits, owed, harms });
  }

  end(answer: Fork): Ending {
    this.meter.charge("run");
    this.meter.charge("turn", this.turns + this.edits.length);
    const { owed, harms } = this;
    const edits = this.edits.filter(({ cell }) => !cell.isAside);
    const asides =
      edits.length < this.edits.length ? this.edits.filter(({ cell }) => cell.isAside) : undefined;
    const ending: Ending = { kind: "end", edits, asides, owed, harms, answer };
    this.branches[this.key] = ending;
    return ending;
  }

  private here(): Turn | undefined {
    return this.branches[this.key] as Turn | undefined;
  }

  private add(turn: Turn): Turn {
    this.meter.charge("node");
    this.branches[this.key] = turn;
    return turn;
  }

  private follow(turn: Turn, key: number): void {
    if (++this.turns > LONGEST_RUN) throw endless();
    this.branches = turn.next;
    this.key = key;
  }

  private fork(turn: Turn, forks: readonly Fork[]): unknown {
    const wanted = this.path[this.forksTaken++];
    const fork = (
      wanted === undefined ? drawn(forks, this.random) : forks.find(({ key }) => key === wanted)
    ) as Fork;
    this.follow(turn, fork.key);
    return fork.result;
  }
}

function endless(): Inexact {
  return new Inexact("One action rolls too many dice to follow them all.");
}
