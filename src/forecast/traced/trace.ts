import { type Editor, edited, type Reader, type Values } from "./cells.js";
import { type Branches, drawn, type Ending, type Fork, type Turn } from "./nodes.js";
import { Inexact, type Meter } from "./signals.js";
import type { Tree } from "./tree.js";

/** No rule takes this many turns unless it rolls again without end. */
const LONGEST_RUN = 5_000;

const NO_EDITS: readonly Editor[] = [];

/** One run of a rule. It follows the tree as far as the tree goes, and adds to it from there. */
export class Trace {
  /** The world as the rule has left it so far. */
  values: Values;
  edits = NO_EDITS;
  owed = 0;
  harms = 0;
  private branches: Branches;
  private key = 0;
  private turns = 0;
  private added = 0;
  private forksTaken = 0;

  constructor(
    readonly tree: Tree,
    /** How many runs are waiting for this one's answer. */
    readonly depth: number,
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
    if (reader.lastReadBy[this.depth] === this) return;
    reader.lastReadBy[this.depth] = this;
    const key = reader.keyIn(this.start);
    this.follow(
      this.here() ?? this.add({ kind: "read", next: [undefined], reader, ahead: undefined, changed: -1 }),
      key,
    );
  }

  edit(editor: Editor): void {
    this.edits = this.edits.concat(editor);
    this.values = edited(this.values, [editor]);
  }

  roll<Result>(outcomes: () => readonly Fork<Result>[]): Result {
    const turn = this.here() ?? this.add({ kind: "roll", next: [undefined], forks: outcomes() });
    return this.fork(turn, turn.kind === "roll" ? turn.forks : []) as Result;
  }

  consult(tree: Tree): unknown {
    const turn = this.here() ?? this.add({ kind: "consult", next: [undefined], tree, edits: this.edits });
    return this.fork(turn, tree.forks(this.values));
  }

  /** Returns a function that takes back whatever the rule does from here on. */
  checkpoint(): () => void {
    const { values, edits, owed, harms } = this;
    return () => Object.assign(this, { values, edits, owed, harms });
  }

  end(answer: Fork, meter: Meter): Ending {
    meter.charge("run");
    meter.charge("turn", this.turns + this.edits.length);
    meter.charge("node", this.added);
    const { owed, harms, edits: all } = this;
    const asides = all.some(isAside) ? all.filter(isAside) : undefined;
    const edits = asides ? all.filter((editor) => !isAside(editor)) : all;
    const ending: Ending = { kind: "end", edits, asides, owed, harms, answer: [answer] };
    this.branches[this.key] = ending;
    return ending;
  }

  private here(): Turn | undefined {
    return this.branches[this.key] as Turn | undefined;
  }

  private add(turn: Turn): Turn {
    this.added++;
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
    const fork = wanted === undefined ? drawn(forks, this.random) : forks.find(({ key }) => key === wanted);
    this.follow(turn, (fork as Fork).key);
    return fork?.result;
  }
}

function isAside({ cell }: Editor): boolean {
  return cell.isAside;
}

export function endless(): Inexact {
  return new Inexact("One action rolls too many dice to follow them all.");
}
