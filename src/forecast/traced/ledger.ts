import type { Cell, Editor, Reader } from "./cells.js";
import { Coupled, LONG_TIMERS, type Meter, Needed } from "./signals.js";
import type { Trace } from "./trace.js";
import type { Stage, Tree } from "./tree.js";

/** What a forecast hopes that it can do without. */
export interface Hopes {
  /** The hopes that have failed: the names of cells, and `LONG_TIMERS`. */
  readonly needed: ReadonlySet<string>;
  /** About how many seconds the scenario lasts. A longer timer is not counted down. */
  readonly horizon: number;
  /** Whether a tally that only a question reads may be followed beside the states. */
  readonly asides: boolean;
}

/**
 * A group's cells, and what its rules have done with them. Each group is forecast as if the others stood still,
 * and this is the record that shows whether that was true.
 */
export class Ledger implements Stage {
  trace: Trace | undefined;
  changed = 0;
  /** The rule under way is run by this group alone, where a wait or a place's timer is run by every group. */
  exclusive = false;
  /** A rule that every group runs has rolled a die, so their fortunes are not independent. */
  sharedLuck = false;
  /** The names of the cells that were read, and of those that changed where no other group would see it. */
  readonly reads = new Set<string>();
  readonly writes = new Set<string>();
  /** The trees that work out a sheet's fields, and the cells that each has read for itself. */
  readonly questions = new Map<Tree, Set<Cell>>();
  /** The tallies that are set aside, in the order found. */
  readonly asides: Cell[] = [];
  private readonly leftOut = new Set<string>();
  private revising: Cell | undefined;
  private shortestUncounted = Number.POSITIVE_INFINITY;

  constructor(
    readonly meter: Meter,
    readonly members: readonly number[],
    private readonly hopes: Hopes,
  ) {}

  get running(): Trace {
    if (this.revising) throw new Needed(this.revising.name);
    return this.trace as Trace;
  }

  read(reader: Reader): void {
    const { cell } = reader;
    const trace = this.running;
    if (!cell.isRead) this.noteRead(cell, this.questions.get(trace.tree));
    trace.read(reader);
  }

  /** What a cell holds, for a rule that depends on the whole of it. */
  whole<Data>(cell: Cell<Data>): Data {
    this.read(cell.whole);
    return cell.in(this.running.values).data;
  }

  edit(editor: Editor): void {
    this.claim(editor.cell);
    this.running.edit(editor);
  }

  /** Makes ready a cell that is about to change. */
  claim(cell: Cell): void {
    if (cell.isAside) throw new Needed(cell.name);
    this.noteChange(cell);
    if (cell.slot < 0) cell.slot = this.changed++;
  }

  /** Stops keeping a cell up to date, unless something is known to read it. */
  leavesOut(cell: Cell): boolean {
    if (this.hopes.needed.has(cell.name) || this.reads.has(cell.name)) return false;
    this.noteChange(cell);
    this.leftOut.add(cell.name);
    return true;
  }

  /** Takes a tally out of the states, if no rule is known to read it. */
  setsAside(cell: Cell): boolean {
    if (this.hopes.asides && cell.slot < 0 && !cell.isRead && !this.hopes.needed.has(cell.name)) {
      this.claim(cell);
      cell.isAside = true;
      this.asides.push(cell);
    }
    return cell.isAside;
  }

  /** Works out the next value of a tally that is set aside, which must take no roll and no other cell. */
  unseen<Data>(cell: Cell, revised: () => Data): Data {
    this.revising = cell;
    const data = revised();
    this.revising = undefined;
    return data;
  }

  /** Whether a timer of this length may come due, and so has to be counted down. */
  counts(seconds: number): boolean {
    if (seconds <= this.hopes.horizon || this.hopes.needed.has(LONG_TIMERS)) return true;
    this.shortestUncounted = Math.min(this.shortestUncounted, seconds);
    return false;
  }

  /** Throws if so much time has passed that a timer which is not being counted might have come due. */
  assertNoneOverdue(elapsed: number): void {
    if (elapsed >= this.shortestUncounted) throw new Needed(LONG_TIMERS);
  }

  /** Throws if another group has changed something that this one took to stand still. */
  assertApartFrom(other: Ledger): void {
    for (const name of other.writes) {
      if (this.reads.has(name)) throw new Coupled([...this.members, ...other.members]);
    }
  }

  private noteRead(cell: Cell, byQuestion: Set<Cell> | undefined): void {
    if (this.leftOut.has(cell.name) || (cell.isAside && !byQuestion)) throw new Needed(cell.name);
    this.reads.add(cell.name);
    if (byQuestion) byQuestion.add(cell);
    else cell.isRead = true;
  }

  private noteChange({ name, owner }: Cell): void {
    if (owner !== null && !this.members.includes(owner)) throw new Coupled([...this.members, owner]);
    if (owner !== null || this.exclusive) this.writes.add(name);
  }
}
