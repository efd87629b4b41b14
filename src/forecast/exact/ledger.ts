import type { Cell, Editor, Reader } from "./cells.js";
import { Coupled, type Meter, Needed } from "./signals.js";
import type { Stage, Trace } from "./tree.js";

/**
 * A group's cells, and what its rules have done with them. Each group is forecast as if the others stood still,
 * and this is the record that shows whether that was true.
 */
export class Ledger implements Stage {
  trace: Trace | undefined;
  /** The rule under way is run by this group alone, where a wait or a place's timer is run by every group. */
  exclusive = false;
  /** A rule that every group runs has rolled a die, so their fortunes are not independent. */
  sharedLuck = false;
  /** The names of the cells that were read, and of those that changed where no other group would see it. */
  readonly reads = new Set<string>();
  readonly writes = new Set<string>();
  private readonly leftOut = new Set<string>();
  private slots = 0;

  constructor(
    readonly meter: Meter,
    readonly members: readonly number[],
    private readonly needed: ReadonlySet<string>,
  ) {}

  get running(): Trace {
    return this.trace as Trace;
  }

  read(reader: Reader): void {
    const { name } = reader.cell;
    if (!this.reads.has(name)) {
      if (this.leftOut.has(name)) throw new Needed(name);
      this.reads.add(name);
    }
    this.trace?.read(reader);
  }

  /** What a cell holds, for a rule that depends on the whole of it. */
  whole<Data>(cell: Cell<Data>): Data {
    this.read(cell.reader("", (data) => data));
    return cell.in(this.running.values).data;
  }

  edit(editor: Editor): void {
    this.claim(editor.cell);
    this.running.edit(editor);
  }

  /** Makes ready a cell that is about to change. */
  claim(cell: Cell): void {
    this.noteChange(cell);
    if (cell.slot < 0) cell.slot = this.slots++;
  }

  /** Stops keeping a cell up to date, unless something is known to read it. */
  leavesOut(cell: Cell): boolean {
    if (this.needed.has(cell.name) || this.reads.has(cell.name)) return false;
    this.noteChange(cell);
    this.leftOut.add(cell.name);
    return true;
  }

  /** Throws if another group has changed something that this one took to stand still. */
  assertApartFrom(other: Ledger): void {
    for (const name of other.writes) {
      if (this.reads.has(name)) throw new Coupled([...this.members, ...other.members]);
    }
  }

  private noteChange({ name, owner }: Cell): void {
    if (owner !== null && !this.members.includes(owner)) throw new Coupled([...this.members, owner]);
    if (owner !== null || this.exclusive) this.writes.add(name);
  }
}
