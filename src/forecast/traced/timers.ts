import { isRecord } from "../../engine/json.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Timer } from "../../engine/world.js";
import { cached } from "../cached.js";
import { Cell, Column, type Editor, type Reader } from "./cells.js";
import { PRICES } from "./meter.js";
import { type Row, RowPool } from "./pools.js";
import type { Seat } from "./seating.js";
import { Dashed, PARKING, SHORT_TIMERS } from "./signals.js";
import type { Tracer } from "./tracer.js";
import { Trie } from "./trie.js";

/** What a timer has left when it runs until stopped. */
const ENDLESS = 2 ** 30 - 1;
/** What it has left when it outlasts the scenario. States that differ only in such a timer's age merge. */
const UNCOUNTED = ENDLESS - 1;
/** Added to what it will have left after the present wait, in which it then stands still. No timer runs from here up. */
export const PARKED = 2 ** 29;
/** Longer than any wait that is followed. `Infinity` would make a fraction of every number that it met. */
export const NEVER = PARKED;
/** A parked timer whose holder dropped out of play at some point of the wait. */
export const ABANDONED = UNCOUNTED - 1;

/** A kind of timer, with one piece of data. */
export interface Alarm {
  readonly id: number;
  readonly kind: string;
  readonly data: unknown;
  readonly runsInPlay: boolean;
  readonly runsOutOfPlay: boolean;
  /** Its place in the firing order, among those known so far. */
  rank: number;
}

/** A holder's timers, each value a row in firing order: an alarm's id, the seconds that it has left, and so on. */
export class TimerColumn extends Column<Row> {
  /** By id, from 1. */
  readonly alarms: Alarm[];

  constructor(
    name: string,
    seat: Seat,
    private readonly register: Register,
    opening: readonly Timer[],
    tracer: Tracer,
  ) {
    const values = new RowPool(() => tracer.meter.charge(PRICES.timers, 1));
    super(name, seat.layout, values, [
      ...opening.flatMap((timer) => [register.alarmOf(timer).id, kept(timer, tracer)]),
    ]);
    this.alarms = register.byId;
    tracer.claim(this as Column);
    for (const { kind } of opening) this.premiseOn(kind).holds = false;
  }

  alarmOf(timer: Timer): Alarm {
    return this.register.alarmOf(timer);
  }
}

class Register {
  readonly byId: Alarm[] = [undefined as never];
  private readonly byData = new Trie<Alarm>();
  private readonly bySense = new Map<string, Alarm>();
  private readonly inOrder: Alarm[] = [];

  constructor(private readonly rulebook: Rulebook) {}

  alarmOf({ kind, data }: Timer): Alarm {
    const node = this.byData.child(kind).at(data);
    node.item ??= cached(this.bySense, kind + JSON.stringify(data, inOneOrder), () =>
      this.enter(kind, JSON.parse(JSON.stringify(data ?? null))),
    );
    return node.item;
  }

  private enter(kind: string, data: unknown): Alarm {
    const { rulebook, byId, inOrder } = this;
    const timer = { kind, data, left: 1 };
    const alarm = {
      id: byId.length,
      kind,
      data,
      runsInPlay: rulebook.runs(timer, true),
      runsOutOfPlay: rulebook.runs(timer, false),
      rank: 0,
    };
    let [low, high] = [0, inOrder.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rulebook.firingOrder({ ...(inOrder[middle] as Alarm), left: 1 }, timer) < 0) low = middle + 1;
      else high = middle;
    }
    inOrder.splice(low, 0, alarm);
    for (let rank = low; rank < inOrder.length; rank++) (inOrder[rank] as Alarm).rank = rank;
    byId.push(alarm);
    return alarm;
  }
}

function inOneOrder(_: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

function kept({ left }: Timer, tracer: Tracer): number {
  if (left === null) return ENDLESS;
  if (left <= 0) tracer.hasInstantTimers = true;
  return tracer.counts(left) && left < ABANDONED - PARKED ? Math.max(0, left) : UNCOUNTED;
}

/** A holder's timers as a cell. Starting one reads nothing. */
export class TracedTimers {
  readonly column: TimerColumn;
  private readonly cell: Cell<Row>;
  /** Which timers are running, whatever they have left. Most rules ask no more. */
  private readonly running: Reader;
  private readonly views = new Map<number, Timer>();

  constructor(
    private readonly tracer: Tracer,
    private readonly seat: Seat,
    name: string,
    opening: readonly Timer[],
    rulebook: Rulebook,
  ) {
    const make = (): Column => new TimerColumn(name, seat, new Register(rulebook), opening, tracer) as Column;
    this.column = cached(seat.layout.columns, name, make) as TimerColumn;
    this.cell = new Cell(seat.index, this.column);
    this.running = this.cell.reader(null, idsIn, undefined, new RowPool());
  }

  /** Of one kind, or all. */
  get(kind: string | undefined): Timer[] {
    const { tracer, cell, column } = this;
    const row = cell.in(tracer.runningAt(this.seat).rows);
    if (kind === undefined) tracer.read(this.running);
    else {
      const noneStarted = column.premiseOn(kind);
      tracer.read(cell.readers.get(kind) ?? this.readerOf(kind), noneStarted);
      if (noneStarted.holds) return [];
    }
    const found: Timer[] = [];
    for (let index = 0; index < row.length; index += 2) {
      const alarm = column.alarms[row[index] as number] as Alarm;
      if (kind === undefined || alarm.kind === kind) found.push(this.viewOf(alarm, row[index + 1] as number));
    }
    return found;
  }

  start(timer: Timer): void {
    const alarm = this.column.alarmOf(timer);
    const left = kept(timer, this.tracer);
    this.tracer.overturn(this.column.premiseOn(timer.kind), this.column as Column);
    this.edit(this.cell.editor(keyOf(alarm, left), () => (row) => this.with(row, alarm, left)));
  }

  stop({ id }: Alarm): void {
    this.edit(this.cell.editor(-id, stopping));
  }

  private edit(editor: Editor): void {
    this.tracer.edit(this.tracer.runningAt(this.seat), editor);
  }

  private with(row: Row, { id, rank }: Alarm, left: number): Row {
    const others = without(row, id);
    let index = 0;
    while (index < others.length && (this.column.alarms[others[index] as number] as Alarm).rank < rank)
      index += 2;
    others.splice(index, 0, id, left);
    return others;
  }

  private readerOf(kind: string): Reader {
    const ofKind = (row: Row): Row => idsIn(row).filter((id) => this.column.alarms[id]?.kind === kind);
    return this.cell.reader(kind, ofKind, this.running);
  }

  /** How long a timer has left is a read of its own. */
  private viewOf(alarm: Alarm, seconds: number): Timer {
    const { tracer, cell } = this;
    const { id, kind, data } = alarm;
    return cached(this.views, keyOf(alarm, seconds), () => ({
      kind,
      data,
      get left() {
        if (seconds === UNCOUNTED) throw new Dashed(SHORT_TIMERS);
        if (seconds >= PARKED && seconds !== ENDLESS) throw new Dashed(PARKING);
        tracer.read(cell.reader(id, (row) => row[2 * idsIn(row).indexOf(id) + 1]));
        return seconds === ENDLESS ? null : seconds;
      },
    }));
  }
}

function keyOf({ id }: Alarm, left: number): number {
  return id * 2 ** 30 + left;
}

function idsIn(row: Row): number[] {
  const ids: number[] = [];
  for (let index = 0; index < row.length; index += 2) ids.push(row[index] as number);
  return ids;
}

function stopping(key: number): (row: Row) => Row {
  return (row) => without(row, -key);
}

function without(row: Row, id: number): number[] {
  const others: number[] = [];
  for (let index = 0; index < row.length; index += 2) {
    if (row[index] !== id) others.push(row[index] as number, row[index + 1] as number);
  }
  return others;
}
