import { type Editor, edited, type Reader, type Rows } from "./cells.js";
import {
  type Branches,
  type Consult,
  drawn,
  type Leaf,
  noBranches,
  type Outcome,
  type Read,
  type Roll,
  type Rule,
  type Turn,
} from "./nodes.js";
import type { Row } from "./pools.js";
import type { Premise, Twig } from "./premise.js";
import { Inexact } from "./signals.js";

/** No rule passes this many nodes unless it rolls again without end. */
const LONGEST_RUN = 5_000;

const NONE: readonly never[] = [];

/** Whose a rule is. */
export interface Role {
  readonly seat: number;
  /** The character whose turn, timer or sheet it is. */
  readonly character: number | null;
}

/** The rule that a trace is a run of. */
export interface Traced extends Role {
  /** It gives an answer, and may change nothing. */
  readonly isConsulted: boolean;
}

/** One run of a rule. It follows the tree as far as the tree goes, and adds to it from there. */
export class Trace {
  private static made = 0;
  /** The world as the rule has left it so far. */
  rows: Rows;
  readonly edits: Editor[] = [];
  turns: readonly Turn[] = NONE;
  /** Put off for as long as it may be the last thing that the rule does. */
  sequel: { readonly rule: Rule; run(): void } | undefined = undefined;
  owed = 0;
  harms = 0;
  nodesAdded = 0;
  /** Twigs that a failed premise has made unsound, where this run may go on growing. */
  readonly unsound: Twig[] = [];
  /** The premises that it relied on while it was blank. */
  readonly grounds: Premise[] = [];
  private editsSoFar: readonly Editor[] | undefined = NONE;
  private readonly id = ++Trace.made;
  private key = 0;
  private nodesPassed = 0;
  private forksTaken = 0;

  constructor(
    readonly of: Traced,
    private branches: Branches,
    /** How many runs are waiting for this one's answer. */
    readonly depth: number,
    private readonly start: Rows,
    /** The outcomes to take, as far as it goes. `random` picks the rest. */
    private readonly path: readonly number[],
    private readonly random: () => number,
  ) {
    this.rows = start;
  }

  /** It has read nothing that can change, and rolled nothing. */
  get isBlank(): boolean {
    return this.nodesPassed === 0;
  }

  /** The rule is doing more, so its sequel was not the end of it after all. */
  catchUp(): void {
    for (let { sequel } = this; sequel; { sequel } = this) {
      this.sequel = undefined;
      sequel.run();
    }
  }

  /** Notes that the rule depends on this. Its own edits are in the tree already, so the start is what counts. */
  read(reader: Reader): void {
    if (reader.lastReadBy[this.depth] === this.id) return;
    reader.lastReadBy[this.depth] = this.id;
    this.pass(
      this.here() ?? this.add({ kind: "read", next: noBranches(), reader }),
      reader.keyIn(this.start),
    );
  }

  relyOn(premise: Premise): void {
    if (premise.lastReliedOnBy === this.id) return;
    premise.lastReliedOnBy = this.id;
    if (this.isBlank) this.grounds.push(premise);
    // Where the tree goes on, the run that grew it has said so already.
    if (!this.here()) premise.twigs.push({ branches: this.branches, key: this.key });
  }

  edit(editor: Editor): void {
    const { start } = this;
    const { seat } = editor.cell;
    const rows = (this.rows === start ? start.slice() : this.rows) as Row[];
    if (rows[seat] === start[seat]) rows[seat] = (start[seat] as Row).slice();
    editor.applyTo(rows[seat] as number[]);
    this.rows = rows;
    this.edits.push(editor);
    this.editsSoFar = undefined;
  }

  roll<Die>(die: Die, outcomesOf: (die: Die) => readonly Outcome<number>[]): number {
    const node = this.here() ?? this.add({ kind: "roll", next: noBranches(), outcomes: outcomesOf(die) });
    return this.fork(node, (node as Roll).outcomes) as number;
  }

  consult(rule: Rule): unknown {
    const answers = rule.answersIn(this.rows);
    if (rule.onlyLeaf) {
      // An answer that is always the same needs no node, which every state would have to pass.
      for (const premise of rule.grounds) this.relyOn(premise);
      return (answers[0] as Outcome).result;
    }
    let node = this.here();
    if (!node) {
      this.editsSoFar ??= this.edits.slice();
      node = this.add({ kind: "consult", next: noBranches(), rule, edits: this.editsSoFar });
    }
    return this.fork(node, answers);
  }

  /** Returns a function that takes back whatever the rule does from here on. */
  checkpoint(): () => void {
    this.catchUp();
    const { edits, turns, owed, harms } = this;
    const { length } = edits;
    return () => {
      edits.length = length;
      this.sequel = undefined;
      this.editsSoFar = undefined;
      this.rows = edited(this.start, edits);
      Object.assign(this, { turns, owed, harms });
    };
  }

  end(leaf: Leaf): Leaf {
    this.branches[this.key] = leaf;
    return leaf;
  }

  private here(): Read | Roll | Consult | undefined {
    return this.branches[this.key] as Read | Roll | Consult | undefined;
  }

  private add(node: Read | Roll | Consult): Read | Roll | Consult {
    this.nodesAdded++;
    this.branches[this.key] = node;
    return node;
  }

  private pass({ next }: Read | Roll | Consult, key: number): void {
    if (++this.nodesPassed > LONGEST_RUN) throw endless();
    this.branches = next;
    this.key = key;
  }

  private fork(node: Read | Roll | Consult, outcomes: readonly Outcome[]): unknown {
    const wanted = this.forksTaken < this.path.length ? this.path[this.forksTaken++] : undefined;
    const outcome =
      wanted === undefined || outcomes.length === 1
        ? drawn(outcomes, this.random)
        : node.kind === "roll"
          ? outcomes[wanted]
          : outcomes.find(({ key }) => key === wanted);
    this.pass(node, (outcome as Outcome).key);
    return (outcome as Outcome).result;
  }
}

export function endless(): Inexact {
  return new Inexact("One action rolls too many dice to follow them all.");
}
