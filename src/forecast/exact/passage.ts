import type { Countdown } from "../traced/countdown.js";
import { PRICES } from "../traced/meter.js";
import type { Rule } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import type { Tracer } from "../traced/tracer.js";
import { WALLS } from "../traced/tree.js";
import {
  Heap,
  heapAt,
  type Leap,
  NEGLIGIBLE,
  type Spread,
  type State,
  type States,
  type Transition,
} from "./spread.js";
import { transitionOf } from "./transition.js";

const CERTAIN = [1];

/** States that travel alone for longer than this might have merged on the way. */
const LONGEST_LEAP = 4;

/** Stands for a timer that reads or changes another seat. */
const OUTWARD: Transition = { to: [], chances: [], spills: undefined, harms: 0 };

/** A seat's spread after some time, or else the seconds until one of its timers concerns other seats too. */
export type Passed = { readonly spread: Spread; readonly harms: number } | number;

/** Passes time for one seat by itself, one timer at a time, so that states merge between moments. */
export class Passage {
  private readonly rows: Row[];

  constructor(
    readonly countdown: Countdown,
    private readonly states: States,
    private readonly tracer: Tracer,
  ) {
    this.rows = tracer.seating.seats.map(() => []);
  }

  soonestIn(spread: Spread): number {
    if (spread.soonest < 0) {
      const { states } = spread;
      let soonest = Number.POSITIVE_INFINITY;
      for (let index = 0; index < states.length; index++) {
        soonest = Math.min(soonest, this.soonestFor(states[index] as State));
      }
      spread.soonest = soonest;
    }
    return spread.soonest;
  }

  isStill({ states }: Spread): boolean {
    return states.every((state) => this.soonestFor(state) === Number.POSITIVE_INFINITY);
  }

  /** Unless it `firesLast`, what falls due at the last instant is left due. */
  pass(spread: Spread, seconds: number, firesLast: boolean): Passed {
    const done = new Heap();
    const waiting = new Map<number, Heap>();
    let lot: Pick<Spread, "states" | "chances"> = spread;
    let harms = 0;
    let interruption = -1;
    // The longest waits go first, since each can only become a shorter one.
    for (let from = seconds; from > interruption; ) {
      const { states, chances } = lot;
      let flows = waiting.size + 20;
      for (let index = 0; index < states.length; index++) {
        const chance = chances[index] as number;
        if (chance < NEGLIGIBLE) continue;
        const leap = this.leapFrom(states[index] as State, from, firesLast);
        harms += chance * leap.harms;
        flows += leap.to.length + 1;
        if (leap.to.length === 0) interruption = Math.max(interruption, leap.left);
        else (leap.left < 0 ? done : heapAt(waiting, leap.left)).addAll(leap.to, leap.chances, chance);
      }
      this.tracer.meter.charge(PRICES.flow, flows);
      from = -1;
      for (const left of waiting.keys()) from = Math.max(from, left);
      lot = waiting.get(from)?.tidied() ?? lot;
      waiting.delete(from);
    }
    return interruption < 0 ? { spread: done.whole(), harms } : seconds - interruption;
  }

  private soonestFor(state: State): number {
    if (state.soonest < 0) state.soonest = this.countdown.soonestIn(state.row);
    return state.soonest;
  }

  private leapFrom(state: State, from: number, firesLast: boolean): Leap {
    const { leap } = state;
    if (leap?.from === from && leap.firesLast === firesLast && state.asOf === this.tracer.upheavals)
      return leap;
    this.refresh(state);
    state.leap = this.leap(state, from, firesLast);
    return state.leap;
  }

  private refresh(state: State): void {
    if (state.asOf === this.tracer.upheavals) return;
    state.asOf = this.tracer.upheavals;
    state.next = undefined;
    state.leap = undefined;
  }

  private leap(start: State, from: number, firesLast: boolean): Leap {
    let state = start;
    let left = from;
    let harms = 0;
    for (let moments = 1; ; moments++) {
      this.tracer.meter.charge(PRICES.leap, 1);
      const soonest = this.soonestFor(state);
      if (soonest > left || (soonest === left && !firesLast)) {
        const isAged = left > 0 && soonest < Number.POSITIVE_INFINITY;
        const to = new Array<State>(1);
        to[0] = isAged ? this.states.of(this.countdown.aged(state.row, left)) : state;
        return { to, chances: CERTAIN, harms, from, firesLast, left: -1 };
      }
      this.refresh(state);
      state.next ??= this.nextMoment(state);
      const { to, chances } = state.next;
      harms += state.next.harms;
      left -= soonest;
      if (to.length !== 1 || moments === LONGEST_LEAP) return { to, chances, harms, from, firesLast, left };
      state = to[0] as State;
    }
  }

  private nextMoment({ row, soonest }: State): Transition {
    const { countdown, tracer } = this;
    const then = soonest ? countdown.aged(row, soonest) : row;
    const rule = countdown.dueIn(then)?.rule as Rule;
    tracer.moveTo(rule.seat, WALLS);
    try {
      const transition = transitionOf(rule, this.rows, then, undefined, this.states, tracer);
      return transition.spills ? OUTWARD : transition;
    } catch (signal) {
      if (signal === WALLS) return OUTWARD;
      throw signal;
    }
  }
}
