import type { Values } from "./cells.js";
import type { Meter } from "./signals.js";

/** Where a state can go, with the seconds that are then owed. */
export interface Edge {
  readonly to: State;
  chance: number;
  readonly owed: number;
}

export interface Transition {
  readonly edges: readonly Edge[];
  /** How many harmful results to expect on the way. */
  readonly harms: number;
}

/** One way that a group's world can be. Equal worlds are the same object. */
export class State {
  /** Seconds until its next timer, and what happens then. Worked out when first needed. */
  soonest = -1;
  next: Transition | undefined = undefined;
  /** The members who are lost. */
  lost: readonly string[] | undefined = undefined;
  /** Where a spread last put it, which spares a lookup in the hottest loop. */
  spread: Spread | undefined = undefined;
  index = 0;

  constructor(
    readonly values: Values,
    readonly sameHash: State | undefined,
  ) {}
}

export class States {
  private readonly byHash = new Map<number, State>();

  constructor(private readonly meter: Meter) {}

  intern(values: Values): State {
    const hash = hashOf(values);
    const first = this.byHash.get(hash);
    for (let state = first; state; state = state.sameHash) if (alike(state.values, values)) return state;
    this.meter.charge("state");
    const state = new State(values, first);
    this.byHash.set(hash, state);
    return state;
  }
}

function hashOf(values: Values): number {
  let hash = 0;
  for (let slot = 0; slot < values.length; slot++) {
    const value = values[slot];
    if (value) hash = Math.imul(hash ^ (hash >>> 15) ^ (value.id + (slot << 20)), 0x9e3779b1);
  }
  // Thirty bits make a small integer, the quickest kind of key.
  return hash >>> 2;
}

function alike(a: Values, b: Values): boolean {
  for (let slot = Math.max(a.length, b.length) - 1; slot >= 0; slot--) if (a[slot] !== b[slot]) return false;
  return true;
}

/** States with their chances. */
export class Spread {
  readonly states: State[] = [];
  readonly chances: number[] = [];

  /** Adds to the state's chance. If another spread has had the state meanwhile, it is listed twice. */
  add(state: State, chance: number): void {
    if (state.spread === this) this.chances[state.index] = (this.chances[state.index] as number) + chance;
    else {
      state.spread = this;
      state.index = this.states.length;
      this.states.push(state);
      this.chances.push(chance);
    }
  }

  each(visit: (state: State, chance: number) => void): void {
    const { states, chances } = this;
    for (let index = 0; index < states.length; index++)
      visit(states[index] as State, chances[index] as number);
  }

  /** The same, with each state listed once. */
  merged(): Spread {
    if (this.states.every((state, index) => state.spread === this && state.index === index)) return this;
    const merged = new Spread();
    this.each((state, chance) => merged.add(state, chance));
    return merged;
  }
}

/** Spreads by the seconds that they have still to pass. */
export class Owing extends Map<number, Spread> {
  at(seconds: number): Spread {
    let spread = this.get(seconds);
    if (!spread) {
      spread = new Spread();
      this.set(seconds, spread);
    }
    return spread;
  }
}
