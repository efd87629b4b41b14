import type { Values } from "../traced/cells.js";
import type { Dials } from "../traced/dials.js";
import type { Ledger } from "../traced/ledger.js";
import { Needed } from "../traced/signals.js";
import { transitionOf } from "./move.js";
import {
  type Leap,
  NEGLIGIBLE,
  type Owing,
  Spread,
  type State,
  type States,
  type Transition,
} from "./states.js";

const CERTAIN = [1];

/** States that travel alone for longer than this might have merged on the way. */
const LONGEST_LEAP = 4;

/** Passes time for a whole spread, one timer at a time, so that states merge between moments. */
export class Clock {
  constructor(
    private readonly dials: Dials,
    private readonly ledger: Ledger,
    private readonly states: States,
  ) {}

  /** Uses up `owing`, the longest debts first, since each can only become a shorter one. */
  pass(owing: Owing, harms = { own: 0, shared: 0 }): Spread {
    const still = owing.size === 1 ? owing.get(0) : undefined;
    if (still?.states.every((state) => this.soonestIn(state) > 0)) return still;
    const done = new Spread();
    while (owing.size) {
      const from = owing.longest;
      const { states, chances } = owing.at(from).merged();
      owing.delete(from);
      let [flows, own, shared] = [owing.size + 10, 0, 0];
      for (let index = 0; index < states.length; index++) {
        const state = states[index] as State;
        const chance = chances[index] as number;
        if (chance < NEGLIGIBLE) continue;
        if (state.leap?.from !== from) state.leap = this.leap(state, from);
        const { to, chances: ways, left, ownHarms, sharedHarms } = state.leap;
        own += chance * ownHarms;
        shared += chance * sharedHarms;
        flows += to.length + 1;
        const target = left < 0 ? done : owing.at(left);
        for (let way = 0; way < to.length; way++)
          target.add(to[way] as State, chance * (ways[way] as number));
      }
      harms.own += own;
      harms.shared += shared;
      this.ledger.meter.charge("flow", flows);
    }
    return done;
  }

  private soonestIn(state: State): number {
    if (state.soonest < 0) state.soonest = this.dials.soonestIn(state.values);
    return state.soonest;
  }

  private leap(start: State, from: number): Leap {
    let state = start;
    let [left, ownHarms, sharedHarms] = [from, 0, 0];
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

  private nextMoment(state: State): Transition {
    const values = state.soonest ? this.later(state.values, state.soonest) : state.values;
    const transition = transitionOf(this.dials.dueIn(values), values, this.ledger, this.states);
    // Only steps carry the tallies that are set aside.
    const [tally] = transition.asides?.find(Boolean) ?? [];
    if (tally) throw new Needed(tally.cell.name);
    return transition;
  }

  private later(values: Values, seconds: number): Values {
    const copy = values.slice();
    this.dials.advance(copy, seconds);
    return copy;
  }
}
