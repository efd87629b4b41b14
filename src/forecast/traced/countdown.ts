import type { Rulebook } from "../../engine/rulebook.js";
import type { Status } from "../../engine/world.js";
import type { Column } from "./cells.js";
import type { Rule } from "./nodes.js";
import type { Row } from "./pools.js";
import { ABANDONED, type Alarm, NEVER, PARKED, type TimerColumn } from "./timers.js";
import type { Tracer } from "./tracer.js";
import { Tree } from "./tree.js";
import type { Member } from "./venue.js";

/** A timer going off. */
export interface Firing {
  readonly rule: Rule;
  /** Whose it is, as an index into the seat's members. */
  readonly member: number;
  /** Time stops there, for an interlude. */
  readonly interrupts: boolean;
}

export interface Survey {
  latest: number;
  isParked: boolean;
}

/** One holder's timers, as time passes. */
class Timed {
  private readonly timers: TimerColumn;
  private readonly status: Column<Status> | undefined;
  /** By the id of a status, of a row of timers (twice over, for out of play), and of an alarm. */
  private readonly inPlay: boolean[] = [];
  private readonly soonest: number[] = [];
  private readonly firings: Firing[] = [];

  constructor(
    private readonly tracer: Tracer,
    private readonly rulebook: Rulebook,
    private readonly of: Member,
    private readonly member: number,
  ) {
    this.timers = of.keeper.timerCell.column;
    this.status = of.keeper.facts.get("status")?.column as Column<Status> | undefined;
  }

  soonestIn(row: Row): number {
    const { timers, soonest } = this;
    const id = timers.idIn(row);
    const all = timers.values.all[id] as Row;
    if (!all.length) return NEVER;
    const inPlay = this.isInPlay(row);
    const key = 2 * id + (inPlay ? 0 : 1);
    while (soonest.length <= key) soonest.push(-1);
    if (soonest[key] === -1) {
      let least = NEVER;
      for (let index = 0; index < all.length; index += 2) {
        if (this.runs(all, index, inPlay)) least = Math.min(least, all[index + 1] as number);
      }
      soonest[key] = least;
    }
    return soonest[key] as number;
  }

  /** The most that a running timer has left, and whether any is parked. */
  survey(row: Row, found: Survey): void {
    const all = this.timers.in(row);
    for (let index = 0; index < all.length; index += 2) {
      const left = all[index + 1] as number;
      if (left >= PARKED) found.isParked ||= left < ABANDONED;
      else if (left > found.latest && this.runs(all, index, this.isInPlay(row))) found.latest = left;
    }
  }

  retime(row: number[], change: (left: number, isRunning: boolean) => number): void {
    if (!this.timers.in(row).length) return;
    const inPlay = this.isInPlay(row);
    const all = this.timers.in(row).slice();
    for (let index = 0; index < all.length; index += 2) {
      all[index + 1] = change(all[index + 1] as number, this.goes(all, index, inPlay));
    }
    this.timers.put(row, this.timers.values.idOf(all));
  }

  dueIn(row: Row): Firing | undefined {
    if (this.soonestIn(row) > 0) return undefined;
    const inPlay = this.isInPlay(row);
    const all = this.timers.in(row);
    let index = 0;
    while (all[index + 1] !== 0 || !this.runs(all, index, inPlay)) index += 2;
    const id = all[index] as number;
    this.firings[id] ??= this.firingOf(this.timers.alarms[id] as Alarm);
    return this.firings[id];
  }

  private runs(all: Row, index: number, inPlay: boolean): boolean {
    return (all[index + 1] as number) < PARKED && this.goes(all, index, inPlay);
  }

  private goes(all: Row, index: number, inPlay: boolean): boolean {
    const alarm = this.timers.alarms[all[index] as number] as Alarm;
    return inPlay ? alarm.runsInPlay : alarm.runsOutOfPlay;
  }

  private isInPlay(row: Row): boolean {
    const { status, inPlay } = this;
    if (!status) return true;
    const id = status.idIn(row);
    inPlay[id] ??= this.rulebook.inForce(status.in(row)).inPlay;
    return inPlay[id] as boolean;
  }

  private firingOf(alarm: Alarm): Firing {
    const { holder, keeper } = this.of;
    const { fire, interrupts = false } = this.rulebook.timerKind(alarm.kind);
    const goOff = (): void => {
      keeper.timerCell.stop(alarm);
      fire?.(holder, alarm.data);
    };
    return { rule: new Tree(this.tracer, goOff, keeper.role), member: this.member, interrupts };
  }
}

/** The timers of one seat. */
export class Countdown {
  private readonly holders: readonly Timed[];

  /** `members` has the holders that each of the seat's members stands for. */
  constructor(tracer: Tracer, rulebook: Rulebook, members: readonly (readonly Member[])[]) {
    this.holders = members.flatMap((all, index) =>
      all.map((each) => new Timed(tracer, rulebook, each, index)),
    );
  }

  /** Seconds until anything is due: `NEVER` if nothing is. */
  soonestIn(row: Row): number {
    const { holders } = this;
    let soonest = NEVER;
    for (let index = 0; index < holders.length; index++) {
      soonest = Math.min(soonest, (holders[index] as Timed).soonestIn(row));
    }
    return soonest;
  }

  /** To no later than the next timer. */
  aged(row: Row, seconds: number): Row {
    if (this.soonestIn(row) === NEVER) return row;
    return this.retimed(row, (left, isRunning) => (isRunning && left < PARKED ? left - seconds : left));
  }

  survey(row: Row): Survey {
    const found = { latest: -1, isParked: false };
    for (const holder of this.holders) holder.survey(row, found);
    return found;
  }

  /** Sets aside the timers that last out the next `seconds`, so that a check made each minute meets the same states. */
  parked(row: Row, seconds: number): Row {
    return this.retimed(row, (left, isRunning) =>
      isRunning && left >= seconds && left < PARKED ? PARKED + left - seconds : left,
    );
  }

  /** At the end of those seconds, of which this many are still to pass for the other timers. */
  unparked(row: Row, seconds: number): Row {
    return this.retimed(row, (left, isRunning) => {
      if (left < PARKED) return isRunning ? left - seconds : left;
      return left >= ABANDONED ? left : isRunning ? left - PARKED : ABANDONED;
    });
  }

  /** The first timer that is due. */
  dueIn(row: Row): Firing | undefined {
    const { holders } = this;
    let due: Firing | undefined;
    for (let index = 0; !due && index < holders.length; index++) due = (holders[index] as Timed).dueIn(row);
    return due;
  }

  private retimed(row: Row, change: (left: number, isRunning: boolean) => number): Row {
    const copy = row.slice();
    for (const holder of this.holders) holder.retime(copy, change);
    return copy;
  }
}
