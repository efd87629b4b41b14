import type { Cell, Column, Editor, Probe, Reader, Rows } from "./cells.js";
import type { Meter } from "./meter.js";
import { type Premise, prune } from "./premise.js";
import { type Seat, type Seating, TALLIES } from "./seating.js";
import { Dashed, Inexact, PARKING, SHORT_TIMERS, TURNS_LAST, TWINS } from "./signals.js";
import type { Trace } from "./trace.js";

/** The seats besides the one whose rule is being followed. */
export interface Surroundings {
  /** Throws unless the row that was given for its seat answers for all that the seat may be. */
  settle(reader: Probe): void;
  /** The same for a rule that is consulted. False if its own reads are to be settled instead. */
  settles(rule: Probe, rows: Rows): boolean;
}

/** Where every seat is in one known state. */
export const CERTAIN: Surroundings = { settle() {}, settles: () => false };

/** Stands between the rules and the cells: whatever is read or changed goes into the run that is under way. */
export class Tracer {
  trace: Trace | undefined = undefined;
  home = -1;
  surroundings = CERTAIN;
  /** Counts up whenever rows may have been changed in place, or `home` has. */
  outings = 0;
  /** Counts up whenever what was worked out for one seat may no longer hold, because another has begun to change. */
  upheavals = 0;
  /** How many premises have failed. */
  surprises = 0;
  /** A rule may have left a timer due at once. */
  hasInstantTimers = false;
  /** The tallies that are set aside, in the order found. */
  readonly tallies: Column[] = [];
  private hasParked = false;
  private hasReturned = false;
  private revising: Column | undefined = undefined;
  private shortestUncounted = Number.POSITIVE_INFINITY;

  constructor(
    readonly meter: Meter,
    readonly seating: Seating,
    /** The hopes that have failed. */
    private readonly dashed: ReadonlySet<string>,
    /** About how many seconds the scenario lasts. A longer timer is not counted down. */
    private horizon: number,
  ) {}

  stillHopes(hope: string): boolean {
    return !this.dashed.has(hope);
  }

  moveTo(home: number, surroundings: Surroundings): void {
    this.home = home;
    this.surroundings = surroundings;
    this.outings++;
  }

  /** The run under way, which is about to read, roll or change something. */
  get running(): Trace {
    const { trace } = this;
    if (this.revising) throw new Dashed(this.revising.name);
    if (!trace) throw new Inexact("A rule keeps something to look at later.");
    if (trace.sequel) trace.catchUp();
    if (trace.turns.length) throw new Dashed(TURNS_LAST);
    return trace;
  }

  /** The same, where that something is in `seat`. */
  runningAt(seat: Seat): Trace {
    const trace = this.running;
    if (trace.of.seat !== seat.index) {
      seat.layout.isSeen = true;
      if (seat.members[0]) this.noteParticular();
    }
    return trace;
  }

  /** The rule under way does something that it might do otherwise for a twin. */
  noteParticular(): void {
    if (this.trace && this.seating.seats[this.trace.of.seat]?.layout.hasTwins) throw new Dashed(TWINS);
  }

  /** Whether the rule can have the opening value, with no need to say which aspects of it matter. */
  trusts(trace: Trace, column: Column): boolean {
    if (column.isLeftOut) throw new Dashed(column.name);
    column.isRead = true;
    if (column.slot >= 0) return false;
    trace.relyOn(column.neverChanges);
    return true;
  }

  /** While `premise` holds, the reader has only the one answer. */
  read(reader: Reader, premise?: Premise): void {
    if (!this.trace && !this.revising) return;
    const trace = this.running;
    if (premise?.holds) trace.relyOn(premise);
    else {
      if (reader.cell.seat !== this.home) this.surroundings.settle(reader);
      trace.read(reader);
    }
  }

  edit(trace: Trace, editor: Editor): void {
    if (trace.of.isConsulted) throw new Inexact("A rule that is only consulted changes something.");
    const { seat, column } = editor.cell;
    if (seat !== trace.of.seat) this.noteParticular();
    if (column.slot < 0) this.claim(column);
    trace.edit(editor);
    this.outings++;
  }

  /** Gives a place in the rows to a column that is about to change. */
  claim(column: Column): void {
    column.slot = column.layout.width++;
    this.overturn(column.neverChanges, column);
  }

  /** Cuts off all that was grown on a premise about a column. */
  overturn(premise: Premise, column: Column): void {
    if (!premise.holds) return;
    premise.holds = false;
    this.surprises++;
    const twigs = premise.twigs.splice(0);
    if (twigs.length && column.layout.isSeen) this.upheavals++;
    prune(twigs);
    for (const twig of twigs) this.trace?.unsound.push(twig);
  }

  /** Stops keeping a column up to date, unless something is known to read it. */
  leavesOut(column: Column): boolean {
    if (!column.isRead && this.stillHopes(column.name)) column.isLeftOut = true;
    return column.isLeftOut;
  }

  /** Takes a tally out of a seat of several characters, where each one's would multiply the states. */
  setsAside(cell: Cell, from: Seat): boolean {
    const { column } = cell;
    if (column.slot < 0 && from.members.filter(Boolean).length > 1 && this.stillHopes(column.name)) {
      cell.seat = TALLIES;
      column.layout = (this.seating.seats[TALLIES] as Seat).layout;
      column.layout.isSeen = true;
      this.claim(column);
      this.tallies.push(column);
    }
    return cell.seat === TALLIES;
  }

  /** Works out the next value of a tally that is set aside, which must take no roll and no other cell. */
  unseen<Data>(column: Column, revised: () => Data): Data {
    this.revising = column;
    const data = revised();
    this.revising = undefined;
    return data;
  }

  /** Whether a timer of this length may come due, and so has to be counted down. */
  counts(seconds: number): boolean {
    if (seconds <= this.horizon || !this.stillHopes(SHORT_TIMERS)) return true;
    this.shortestUncounted = Math.min(this.shortestUncounted, seconds);
    return false;
  }

  /** Whether timers may be parked, which is about to be done if so. */
  parks(): boolean {
    this.hasParked ||= !this.hasReturned && this.stillHopes(PARKING);
    return this.hasParked;
  }

  /** Someone may have come back into play, with timers that stopped when they left it. */
  noteReturn(): void {
    if (this.hasParked) throw new Dashed(PARKING);
    this.hasReturned = true;
    this.hasInstantTimers = true;
  }

  /** Moves the horizon, unless that would take in a timer which is not being counted. */
  reaches(horizon: number): boolean {
    this.horizon = horizon;
    return horizon < this.shortestUncounted;
  }

  /** Throws if so much time has passed that a timer which is not being counted might have come due. */
  assertNoneOverdue(elapsed: number): void {
    if (elapsed >= this.shortestUncounted) throw new Dashed(SHORT_TIMERS);
  }
}
