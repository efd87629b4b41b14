import type { Countdown, Firing, Survey } from "../traced/countdown.js";
import { PRICES } from "../traced/meter.js";
import type { Row } from "../traced/pools.js";
import { NEVER } from "../traced/timers.js";
import type { Tracer } from "../traced/tracer.js";
import { WALLS } from "../traced/tree.js";
import { Heap, heapAt, NEGLIGIBLE, type Spread } from "./spread.js";
import { reaching, type State, type States } from "./states.js";
import { Transitions } from "./transitions.js";

/** Stands for the transition of a timer that reads or changes another seat. */
const OUTWARD = -2;

/** States that travel alone for longer than this might have merged on the way. */
const LONGEST_LEAP = 4;

/** A seat's spread after some time, or else the seconds until one of its timers concerns other seats too. */
export type Passed = { readonly spread: Spread; readonly harms: number } | number;

/** Passes time for one seat by itself, one timer at a time, so that states merge between moments. */
export class Passage {
  private readonly rows: Row[];
  /** By state: the seconds until its next timer, and the transition then, as of so many of the tracer's upheavals. */
  private readonly soonest: number[] = [];
  private firings: number[] = [];
  private transitions: Transitions;
  private asOf = 0;
  /** By state: the seconds by which it was last aged with nothing due, and what it became. */
  private readonly agedBy: number[] = [];
  private readonly aged: State[] = [];
  private readonly surveys: (Survey | undefined)[] = [];
  /** For the pass under way. */
  private harms = 0;
  private flows = 0;

  constructor(
    readonly countdown: Countdown,
    private readonly states: States,
    private readonly tracer: Tracer,
  ) {
    this.rows = tracer.seating.openingRows();
    this.transitions = new Transitions(states, tracer);
  }

  hasDue({ states }: Spread): boolean {
    return states.some((state) => this.soonestFor(state) === 0);
  }

  isStill({ states }: Spread): boolean {
    return states.every((state) => this.soonestFor(state) === NEVER);
  }

  /** Unless it `firesLast`, what falls due at the last instant is left due. */
  pass(spread: Spread, seconds: number, firesLast: boolean): Passed {
    this.refresh();
    const done = new Heap(this.states);
    const waiting = new Map<number, Heap>();
    let lot: Pick<Spread, "states" | "chances"> = spread;
    let interruption = -1;
    this.harms = 0;
    // The longest waits go first, since each can only become a shorter one.
    for (let from = seconds; from > interruption; ) {
      const { states, chances } = lot;
      // A state is parked only once it has rolled, since most never do.
      const isFirst = lot === spread;
      this.flows = waiting.size + 20;
      for (let index = 0; index < states.length; index++) {
        const chance = chances[index] as number;
        if (chance < NEGLIGIBLE) continue;
        interruption = Math.max(
          interruption,
          this.leap(
            isFirst ? (states[index] as State) : this.parked(states[index] as State, from),
            chance,
            from,
            firesLast,
            done,
            waiting,
          ),
        );
      }
      this.tracer.meter.charge(PRICES.flow, this.flows);
      from = -1;
      for (const left of waiting.keys()) from = Math.max(from, left);
      lot = waiting.get(from)?.tidied() ?? lot;
      waiting.delete(from);
    }
    return interruption < 0 ? { spread: done.whole(), harms: this.harms } : seconds - interruption;
  }

  private refresh(): void {
    if (this.asOf === this.tracer.upheavals) return;
    this.asOf = this.tracer.upheavals;
    this.firings = [];
    this.transitions = new Transitions(this.states, this.tracer);
  }

  private soonestFor(state: State): number {
    const { soonest } = this;
    if (reaching(state, soonest) < 0) soonest[state] = this.countdown.soonestIn(this.states.rowOf(state));
    return soonest[state] as number;
  }

  /** Takes one state as far as its first roll, or to the end. Returns the seconds left at an outward timer, or -1. */
  private leap(
    start: State,
    chance: number,
    from: number,
    firesLast: boolean,
    done: Heap,
    waiting: Map<number, Heap>,
  ): number {
    const { transitions } = this;
    let state = start;
    let left = from;
    const isParking = this.surveys[start]?.isParked === true;
    for (let moments = 1; ; moments++) {
      this.flows += 2;
      const soonest = this.soonestFor(state);
      if (soonest >= left && isParking && this.surveyOf(state).isParked) {
        state = this.agedFrom(state, soonest < NEVER ? left : 0);
        left = 0;
        continue;
      }
      if (soonest > left || (soonest === left && !firesLast)) {
        done.add(left && soonest < NEVER ? this.agedFrom(state, left) : state, chance);
        return -1;
      }
      left -= soonest;
      if (reaching(state, this.firings) === -1) this.firings[state] = this.firingFrom(state, soonest);
      const firing = this.firings[state] as number;
      if (firing === OUTWARD) return left;
      this.harms += chance * (transitions.harms[firing] as number);
      const way = transitions.starts[firing] as number;
      if (transitions.starts[firing + 1] !== way + 1 || moments >= LONGEST_LEAP) {
        this.flows += transitions.pour(firing, chance, heapAt(waiting, left, this.states));
        return -1;
      }
      state = transitions.to[way] as State;
    }
  }

  private surveyOf(state: State): Survey {
    const { surveys } = this;
    while (surveys.length <= state) surveys.push(undefined);
    surveys[state] ??= this.countdown.survey(this.states.rowOf(state));
    return surveys[state];
  }

  private parked(state: State, seconds: number): State {
    const isWorthIt = this.surveyOf(state).latest >= seconds && this.soonestFor(state) < seconds;
    if (!isWorthIt || !this.tracer.parks()) return state;
    const parked = this.states.of(this.countdown.parked(this.states.rowOf(state), seconds));
    this.tracer.meter.charge(PRICES.look, 1);
    this.surveyOf(parked);
    return parked;
  }

  private agedFrom(state: State, seconds: number): State {
    const { agedBy, aged, states } = this;
    if (reaching(state, agedBy) !== seconds) {
      reaching(state, aged);
      aged[state] = states.of(this.countdown.unparked(states.rowOf(state), seconds));
      agedBy[state] = seconds;
      this.tracer.meter.charge(PRICES.look, 1);
    }
    return aged[state] as State;
  }

  private firingFrom(state: State, seconds: number): number {
    const { countdown, tracer, transitions } = this;
    const now = this.states.rowOf(state);
    const then = seconds ? countdown.aged(now, seconds) : now;
    const { rule, interrupts } = countdown.dueIn(then) as Firing;
    if (interrupts) return OUTWARD;
    tracer.moveTo(rule.seat, WALLS);
    try {
      transitions.isSpilling = false;
      const firing = transitions.add(rule, this.rows, then);
      return transitions.isSpilling ? OUTWARD : firing;
    } catch (signal) {
      if (signal === WALLS) return OUTWARD;
      throw signal;
    }
  }
}
