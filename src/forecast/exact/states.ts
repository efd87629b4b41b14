import type { Editor, Values } from "../traced/cells.js";
import { Inexact, type Meter } from "../traced/signals.js";

/** A chance far below the rounding of the others. Without this floor, a check made each minute never ends. */
export const NEGLIGIBLE = 1e-20;

/** Where a state can go, in lists of equal length. */
export interface Transition {
  readonly to: readonly State[];
  readonly chances: readonly number[];
  /** The seconds that each way leaves owing. A gap is none. */
  readonly owed: readonly number[] | undefined;
  /** What each way does to the tallies that are set aside. */
  readonly asides: readonly (readonly Editor[] | undefined)[] | undefined;
  /** No other group makes it. */
  readonly exclusive: boolean;
  /** How many harmful results to expect on the way. */
  readonly harms: number;
}

/** Time passing for one state, as far as the first roll that matters or else to the end. */
export interface Leap extends Pick<Transition, "to" | "chances"> {
  /** The seconds that there were to pass, and those that remain: -1 when nothing more is due. */
  readonly from: number;
  readonly left: number;
  readonly ownHarms: number;
  readonly sharedHarms: number;
}

/** One way that a group's world can be. Equal worlds are the same object, which carries what is known of it. */
export class State {
  /** Seconds until its next timer, and what happens then. */
  soonest = -1;
  next: Transition | undefined = undefined;
  leap: Leap | undefined = undefined;
  /** The members who are lost. */
  lost: readonly string[] | undefined = undefined;
  /** The last move made from it, and where a spread last put it. These spare lookups in the hottest loops. */
  move: object | undefined = undefined;
  moved: Transition | undefined = undefined;
  spread = 0;
  index = 0;

  constructor(
    readonly values: Values,
    readonly sameHash: State | undefined,
  ) {}
}

export class States {
  private readonly byHash = new Map<number, State>();

  private count = 0;

  constructor(
    private readonly meter: Meter,
    private readonly most: number,
  ) {}

  intern(values: Values): State {
    const hash = hashOf(values);
    const first = this.byHash.get(hash);
    for (let state = first; state; state = state.sameHash) if (alike(state.values, values)) return state;
    if (++this.count > this.most)
      throw new Inexact("These characters affect one another in too many ways to count.");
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
  private static made = 0;
  private readonly id = ++Spread.made;

  get total(): number {
    return this.chances.reduce((sum, chance) => sum + chance, 0);
  }

  /** Adds to the state's chance. If another spread has had the state meanwhile, it is listed twice. */
  add(state: State, chance: number): void {
    if (state.spread === this.id) this.chances[state.index] = (this.chances[state.index] as number) + chance;
    else {
      state.spread = this.id;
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
    if (this.states.every((state, index) => state.spread === this.id && state.index === index)) return this;
    const merged = new Spread();
    this.each((state, chance) => merged.add(state, chance));
    return merged;
  }
}

/** Spreads by the seconds that they have still to pass. */
export class Owing extends Map<number, Spread> {
  get longest(): number {
    let longest = 0;
    for (const seconds of this.keys()) longest = Math.max(longest, seconds);
    return longest;
  }

  each(visit: (state: State, chance: number) => void): void {
    for (const spread of this.values()) spread.each(visit);
  }

  allAt(seconds: number): Owing {
    const all = new Owing();
    this.each((state, chance) => all.at(seconds).add(state, chance));
    return all;
  }

  at(seconds: number): Spread {
    let spread = this.get(seconds);
    if (!spread) {
      spread = new Spread();
      this.set(seconds, spread);
    }
    return spread;
  }
}
