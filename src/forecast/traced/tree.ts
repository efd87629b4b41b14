import { type Editor, edited, type Rows } from "./cells.js";
import { PRICES } from "./meter.js";
import {
  type Branches,
  type Consult,
  drawn,
  type Leaf,
  type Leaves,
  type Node,
  noBranches,
  type Outcome,
  type Read,
  type Roll,
  type Rule,
  type Spill,
} from "./nodes.js";
import { JsonPool } from "./pools.js";
import { type Premise, prune } from "./premise.js";
import { Inexact } from "./signals.js";
import { endless, type Role, Trace, type Traced } from "./trace.js";
import { CERTAIN, type Surroundings, type Tracer } from "./tracer.js";
import { Trie } from "./trie.js";

const MOST_FORKS = 500;

/** Luck that always takes the first outcome. */
const FIRST = (): number => 0;

const NO_ANSWER: readonly [Outcome] = [{ key: 0, chance: 1, result: undefined }];

/** For a rule that is hoped to look no further than its own seat. It throws itself if the rule does. */
export const WALLS: Surroundings = {
  settle() {
    throw WALLS;
  },
  settles: () => false,
};

/**
 * Everything that one rule can do, as a tree that branches on each thing it reads and each die it rolls.
 * A rule is a function of those alone, so states that differ only in what it never looked at share their runs.
 */
export class Tree implements Rule, Traced {
  readonly seat: number;
  readonly character: number | null;
  grounds: readonly Premise[] = [];
  private readonly root = noBranches();
  private readonly results = new JsonPool();
  private readonly answers: (readonly [Outcome])[] = [];
  private readonly leaves = new Trie<Leaf>();
  private readonly spills = new Trie<Spill>();
  /** One list serves every draw, since few need it. */
  private readonly drawnKeys: number[] = [];
  /** A rule tends to ask one thing several times over, so the last answers and the last edits are kept. */
  private lastRows: Rows | undefined = undefined;
  private lastOuting = -1;
  private lastAnswers: readonly Outcome[] = NO_ANSWER;
  private lastEdited: { outing: number; edits: readonly Editor[]; rows: Rows } | undefined = undefined;

  constructor(
    private readonly tracer: Tracer,
    private readonly rule: () => unknown,
    { seat, character }: Role,
    readonly isConsulted = false,
  ) {
    this.seat = seat;
    this.character = character;
  }

  get onlyLeaf(): Leaf | undefined {
    const first = this.root[0];
    return first?.kind === "leaf" ? first : undefined;
  }

  leavesFrom(rows: Rows): Leaves {
    for (;;) {
      const found: Leaves = { leaves: [], chances: [] };
      if (this.walk(this.root, 0, 1, rows, [], found)) return found;
    }
  }

  draw(rows: Rows, random: () => number): Leaf {
    const { drawnKeys } = this;
    let forks = 0;
    let node = this.pastReads(this.root[0], rows);
    while (node && node.kind !== "leaf") {
      const { key } = drawn(this.outcomesAt(node, rows), random);
      drawnKeys[forks++] = key;
      node = this.pastReads(node.next[key], rows);
    }
    return node ?? this.run(rows, drawnKeys.slice(0, forks), random);
  }

  answersIn(rows: Rows): readonly Outcome[] {
    const { tracer } = this;
    if (this.lastRows === rows && this.lastOuting === tracer.outings) return this.lastAnswers;
    // Of another seat, only the answer need be certain, and not all that went into it.
    const isSettled = this.seat !== tracer.home && tracer.surroundings.settles(this, rows);
    this.lastAnswers = isSettled ? this.answersAtHome(rows, CERTAIN) : this.everyAnswer(rows);
    this.lastRows = rows;
    this.lastOuting = tracer.outings;
    return this.lastAnswers;
  }

  keyIn(rows: Rows): number {
    try {
      const answers = this.answersAtHome(rows, WALLS);
      return answers.length === 1 ? (answers[0] as Outcome).key : -1;
    } catch (signal) {
      if (signal === WALLS) return -1;
      throw signal;
    }
  }

  private answersAtHome(rows: Rows, around: Surroundings): readonly Outcome[] {
    const { tracer } = this;
    const { home, surroundings } = tracer;
    tracer.moveTo(this.seat, around);
    try {
      return this.everyAnswer(rows);
    } finally {
      tracer.moveTo(home, surroundings);
    }
  }

  private everyAnswer(rows: Rows): readonly Outcome[] {
    let node = this.pastReads(this.root[0], rows);
    while (node && node.kind === "consult") {
      const outcomes = this.outcomesAt(node, rows);
      if (outcomes.length > 1) break;
      node = this.pastReads(node.next[(outcomes[0] as Outcome).key], rows);
    }
    if (node?.kind === "leaf") return node.answer;
    const { leaves, chances } = this.leavesFrom(rows);
    const answers = new Map<number, Outcome>();
    leaves.forEach(({ answer: [{ key, result }] }, index) => {
      answers.set(key, { key, chance: (answers.get(key)?.chance ?? 0) + (chances[index] as number), result });
    });
    return [...answers.values()];
  }

  /** False if the tree may have been pruned on the way. */
  private walk(
    from: Branches,
    key: number,
    chance: number,
    rows: Rows,
    path: number[],
    found: Leaves,
  ): boolean {
    const node = this.pastReads(from[key], rows);
    if (!node) {
      // A run along this path fills the gap, and one way on from there.
      const { surprises } = this.tracer;
      this.run(rows, path, FIRST);
      return this.tracer.surprises === surprises && this.walk(from, key, chance, rows, path, found);
    }
    if (node.kind === "leaf") {
      const { leaves, chances } = found;
      if (node.index < leaves.length && leaves[node.index] === node)
        (chances[node.index] as number) += chance;
      else {
        node.index = leaves.length;
        leaves.push(node);
        chances.push(chance);
      }
      return true;
    }
    if (path.length > MOST_FORKS) throw endless();
    const outcomes = this.outcomesAt(node, rows);
    for (let index = 0; index < outcomes.length; index++) {
      const outcome = outcomes[index] as Outcome;
      path.push(outcome.key);
      if (!this.walk(node.next, outcome.key, chance * outcome.chance, rows, path, found)) return false;
      path.pop();
    }
    return true;
  }

  private pastReads(from: Node | undefined, rows: Rows): Exclude<Node, Read> | undefined {
    const { home, surroundings } = this.tracer;
    let node = from;
    while (node !== undefined && node.kind === "read") {
      const { reader } = node;
      if (reader.cell.seat !== home) surroundings.settle(reader);
      node = node.next[reader.keyIn(rows)];
    }
    return node;
  }

  private outcomesAt(node: Roll | Consult, rows: Rows): readonly Outcome[] {
    if (node.kind === "roll") return node.outcomes;
    const { edits, rule } = node;
    if (!edits.length) return rule.answersIn(rows);
    const outing = this.tracer.outings;
    if (this.lastEdited?.outing !== outing || this.lastEdited.edits !== edits) {
      this.lastEdited = { outing, edits, rows: edited(rows, edits) };
    }
    return rule.answersIn(this.lastEdited.rows);
  }

  private run(rows: Rows, path: readonly number[], random: () => number): Leaf {
    const { tracer } = this;
    const outer = tracer.trace;
    const trace = new Trace(this, this.root, outer ? outer.depth + 1 : 0, rows, path, random);
    tracer.trace = trace;
    this.grounds = trace.grounds;
    try {
      return trace.end(this.leafOf(trace, this.answerFor(this.rule())));
    } finally {
      tracer.trace = outer;
      if (trace.unsound.length) prune(trace.unsound);
    }
  }

  private answerFor(result: unknown): readonly [Outcome] {
    if (result === undefined) return NO_ANSWER;
    const id = this.results.idOf(result);
    this.answers[id] ??= [{ key: id + 1, chance: 1, result }];
    return this.answers[id] as readonly [Outcome];
  }

  private leafOf({ edits, owed, turns, harms, sequel, nodesAdded }: Trace, answer: readonly [Outcome]): Leaf {
    const { meter } = this.tracer;
    meter.charge(PRICES.run, 1);
    meter.charge(PRICES.node, nodesAdded);
    if (this.isConsulted && (harms || owed || turns.length)) {
      throw new Inexact("A rule that is only consulted has effects.");
    }
    const node = this.leaves.child(answer).child(owed).at(turns).child(harms).child(sequel?.rule).at(edits);
    node.item ??= {
      kind: "leaf",
      edits: edits.filter(({ cell }) => cell.seat === this.seat),
      spill: this.spillOf(
        { edits: edits.filter(({ cell }) => cell.seat !== this.seat), owed, turns, answer: answer[0].result },
        answer,
      ),
      sequel: sequel?.rule,
      harms,
      answer,
      index: 0,
    };
    return node.item;
  }

  private spillOf(spill: Spill, answer: readonly [Outcome]): Spill | undefined {
    const { edits, owed, turns } = spill;
    if (answer === NO_ANSWER && !owed && !turns.length && !edits.length) return undefined;
    const node = this.spills.child(answer).child(owed).at(turns).at(edits);
    node.item ??= spill;
    return node.item;
  }
}
