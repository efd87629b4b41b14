import type { Rulebook } from "../../engine/rulebook.js";
import type { Status } from "../../engine/world.js";
import type { Column } from "./cells.js";
import type { Rule } from "./nodes.js";
import type { Row } from "./pools.js";
import { type Alarm, type TimerColumn, UNCOUNTED } from "./timers.js";
import type { Tracer } from "./tracer.js";
import { Tree } from "./tree.js";
import type { Member } from "./venue.js";

/** A timer going off. */
export interface Firing {
  readonly rule: Rule;
  /** Whose it is, as an index into the seat's members. */
  readonly member: number;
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
    if (!all.length) return UNCOUNTED;
    const inPlay = this.isInPlay(row);
    const key = 2 * id + (inPlay ? 0 : 1);
    while (soonest.length <= key) soonest.push(-1);
    if (soonest[key] === -1) {
      let least = UNCOUNTED;
      for (let index = 0; index < all.length; index += 2) {
        if (this.runs(all, index, inPlay)) least = Math.min(least, all[index + 1] as number);
      }
      soonest[key] = least;
    }
    return soonest[key] as number;
  }

  age(row: number[], seconds: number): void {
    if (this.soonestIn(row) === UNCOUNTED) return;
    const inPlay = this.isInPlay(row);
    const all = this.timers.in(row).slice();
    for (let index = 0; index < all.length; index += 2) {
      if (this.runs(all, index, inPlay)) all[index + 1] = (all[index + 1] as number) - seconds;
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
    const alarm = this.timers.alarms[all[index] as number] as Alarm;
    return (all[index + 1] as number) < UNCOUNTED && (inPlay ? alarm.runsInPlay : alarm.runsOutOfPlay);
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
    const { fire } = this.rulebook.timerKind(alarm.kind);
    const goOff = (): void => {
      keeper.timerCell.stop(alarm);
      fire?.(holder, alarm.data);
    };
    return { rule: new Tree(this.tracer, goOff, keeper.role), member: this.member };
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

  /** Seconds until anything is due: `Infinity` if nothing is. */
  soonestIn(row: Row): number {
    const { holders } = this;
    let soonest = UNCOUNTED;
    for (let index = 0; index < holders.length; index++) {
      soonest = Math.min(soonest, (holders[index] as Timed).soonestIn(row));
    }
    return soonest === UNCOUNTED ? Number.POSITIVE_INFINITY : soonest;
  }

  /** To no later than the next timer. */
  aged(row: Row, seconds: number): Row {
    const { holders } = this;
    const copy = row.slice();
    for (let index = 0; index < holders.length; index++) (holders[index] as Timed).age(copy, seconds);
    return copy;
  }

  /** The first timer that is due. */
  dueIn(row: Row): Firing | undefined {
    const { holders } = this;
    let due: Firing | undefined;
    for (let index = 0; !due && index < holders.length; index++) due = (holders[index] as Timed).dueIn(row);
    return due;
  }
}
