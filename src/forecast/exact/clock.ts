import { runsFor } from "../../engine/clock.js";
import { DAY } from "../../engine/duration.js";
import { timerKinds } from "../../engine/timers.js";
import type { Timer } from "../../engine/world.js";
import { type Cell, cached, type Editor, edited, type Values } from "./cells.js";
import type { Ledger } from "./ledger.js";
import { Move } from "./move.js";
import { type Leap, type Owing, Spread, type State, type States } from "./states.js";
import type { Watched, WatchedCampaign } from "./watch.js";
import { keyOf, stopTimer } from "./watch-timers.js";

/** One holder's timers, as they run in play or out of it. */
class Dial {
  private readonly firsts: (Timer | null)[] = [];
  private readonly editors = new Map<number, Editor>();

  constructor(
    private readonly watched: Watched,
    private readonly inPlay: boolean,
  ) {}

  /** The timer that will fire first. */
  firstIn(values: Values): Timer | null {
    const { id, data } = this.watched.timers.in(values);
    if (this.firsts[id] === undefined) {
      const running = data.filter((timer) => runsFor(timer, this.inPlay));
      const soonest = Math.max(0, Math.min(...running.map(({ left }) => left)));
      this.firsts[id] = running.find(({ left }) => left <= soonest) ?? null;
    }
    return this.firsts[id];
  }

  after(seconds: number): Editor {
    const older = (timer: Timer): Timer =>
      runsFor(timer, this.inPlay)
        ? { kind: timer.kind, data: timer.data, left: timer.left - seconds }
        : timer;
    return cached(this.editors, seconds, () =>
      this.watched.timers.editor(`${seconds} pass, ${this.inPlay}`, (all) => all.map(older)),
    );
  }
}

interface Timed extends Watched {
  readonly dials: readonly [outOfPlay: Dial, inPlay: Dial];
  readonly firings: Map<string, Move>;
  readonly firingOf: Map<Timer, Move>;
}

const CERTAIN = [1];

/** States that travel alone for longer than this might have merged on the way. */
const LONGEST_LEAP = 4;

/** Passes time for a whole spread, one timer at a time, so that states merge between moments. */
export class Clock {
  private readonly timed: readonly Timed[];
  private readonly hour: Cell<number>;

  constructor(
    { holders, hour }: WatchedCampaign,
    private readonly ledger: Ledger,
    private readonly states: States,
  ) {
    this.hour = hour;
    this.timed = holders
      .filter(({ timers: { owner } }) => owner === null || ledger.members.includes(owner))
      .map((each) => ({
        ...each,
        dials: [new Dial(each, false), new Dial(each, true)],
        firings: new Map(),
        firingOf: new Map(),
      }));
    for (const { timers } of this.timed) ledger.reads.add(timers.name);
  }

  mattersTo(state: State): boolean {
    const isAnyoneInPlay = this.timed.some(({ status }) => status?.in(state.values).data.inPlay);
    return isAnyoneInPlay || Number.isFinite(this.soonestIn(state));
  }

  private soonestIn(state: State): number {
    if (state.soonest < 0) {
      state.soonest = Number.POSITIVE_INFINITY;
      for (const each of this.timed) {
        const first = dialOf(each, state.values).firstIn(state.values);
        if (first) state.soonest = Math.min(state.soonest, Math.max(0, first.left ?? 0));
      }
    }
    return state.soonest;
  }

  /** Uses up `owing`, the longest debts first, since each can only become a shorter one. */
  pass(owing: Owing, harms: { own: number; shared: number }): Spread {
    const still = owing.size === 1 ? owing.get(0) : undefined;
    if (still?.states.every((state) => this.soonestIn(state) > 0)) return still;
    const done = new Spread();
    while (owing.size) {
      let from = 0;
      for (const seconds of owing.keys()) from = Math.max(from, seconds);
      const { states, chances } = owing.at(from).merged();
      owing.delete(from);
      let flows = owing.size + 10;
      for (let index = 0; index < states.length; index++) {
        const state = states[index] as State;
        const chance = chances[index] as number;
        if (state.leap?.from !== from) state.leap = this.leap(state, from);
        const { to, chances: ways, left, ownHarms, sharedHarms } = state.leap;
        harms.own += chance * ownHarms;
        harms.shared += chance * sharedHarms;
        flows += to.length + 1;
        const target = left < 0 ? done : owing.at(left);
        for (let way = 0; way < to.length; way++)
          target.add(to[way] as State, chance * (ways[way] as number));
      }
      this.ledger.meter.charge("flow", flows);
    }
    return done;
  }

  private leap(start: State, from: number): Leap {
    let [state, left, ownHarms, sharedHarms] = [start, from, 0, 0];
    for (let moments = 1; ; moments++) {
      this.ledger.meter.charge("leap");
      const soonest = this.soonestIn(state);
      if (soonest > left) {
        const end = left ? this.states.intern(this.later(state.values, left)) : state;
        return { to: [end], chances: CERTAIN, from, left: -1, ownHarms, sharedHarms };
      }
      state.next ??= this.nextMoment(state);
      const { to, chances, harms, exclusive } = state.next;
      if (exclusive) ownHarms += harms;
      else sharedHarms += harms;
      left -= soonest;
      if (to.length > 1 || moments === LONGEST_LEAP)
        return { to, chances, from, left, ownHarms, sharedHarms };
      state = to[0] as State;
    }
  }

  private nextMoment(state: State): NonNullable<State["next"]> {
    const values = state.soonest ? this.later(state.values, state.soonest) : state.values;
    for (const each of this.timed) {
      const first = dialOf(each, values).firstIn(values);
      if (!first || (first.left ?? 0) > 0) continue;
      return cached(each.firingOf, first, () =>
        cached(each.firings, keyOf(first), () => this.firing(each, first)),
      ).from(values);
    }
    throw new Error("No timer is due.");
  }

  private firing({ holder, timers }: Timed, timer: Timer): Move {
    return new Move(this.ledger, this.states, timers.owner !== null, () => {
      stopTimer(timers, timer, this.ledger);
      timerKinds.get(timer.kind).fire?.(holder, timer.data);
    });
  }

  private later(values: Values, seconds: number): Values {
    const { ledger, hour } = this;
    const editors: Editor[] = [];
    for (const each of this.timed) {
      const dial = dialOf(each, values);
      if (dial.firstIn(values)) editors.push(dial.after(seconds));
    }
    ledger.exclusive = false;
    if (!ledger.leavesOut(hour as Cell))
      editors.push(hour.editor(`${seconds}`, (now) => (now + seconds) % DAY));
    for (const { cell } of editors) if (cell.slot < 0) ledger.claim(cell);
    return edited(values, editors);
  }
}

function dialOf({ status, dials }: Timed, values: Values): Dial {
  return dials[status?.in(values).data.inPlay === false ? 0 : 1];
}
