import type { Probe } from "../traced/cells.js";
import { type Meter, PRICES } from "../traced/meter.js";
import type { Spill } from "../traced/nodes.js";
import { type Row, RowPool } from "../traced/pools.js";
import { Inexact } from "../traced/signals.js";

/** A chance far below the rounding of the others. Without this floor, a check made each minute never ends. */
export const NEGLIGIBLE = 1e-20;

export const TOO_TANGLED = "These characters affect one another in too many ways to count.";

/** Where a state can go, in lists of equal length. */
export interface Transition {
  readonly to: readonly State[];
  readonly chances: readonly number[];
  /** Left out if no way does anything outside the seat. */
  readonly spills: readonly (Spill | undefined)[] | undefined;
  /** How many harmful results to expect on the way. */
  readonly harms: number;
}

/** Time passing for one state, as far as the first roll that matters or else to the end. */
export interface Leap extends Pick<Transition, "to" | "chances" | "harms"> {
  /** What was asked of it. */
  readonly from: number;
  readonly firesLast: boolean;
  /** The seconds that remain: -1 when nothing more is due. With nowhere to go, the next timer concerns others too. */
  readonly left: number;
}

/** One way that a seat can be. Equal rows are the same object, which carries what is known of it. */
export class State {
  /** Seconds until its next timer, and what happens then, as of so many of the tracer's upheavals. */
  soonest = -1;
  next: Transition | undefined = undefined;
  leap: Leap | undefined = undefined;
  asOf = 0;
  /** Which of the seat's characters are lost. */
  lost: readonly number[] | undefined = undefined;
  /** The last move made from it, and where a heap last put it. These spare lookups in hot loops. */
  moves: object | undefined = undefined;
  moved: Transition | undefined = undefined;
  heap = 0;
  index = 0;

  constructor(
    readonly id: number,
    readonly row: Row,
  ) {}
}

export class States {
  private readonly rows = new RowPool();
  private readonly all: State[] = [];

  constructor(
    private readonly meter: Meter,
    private readonly most: number,
  ) {}

  of(row: Row): State {
    const id = this.rows.idOf(row);
    if (id === this.all.length) {
      this.all.push(new State(id, row));
      if (id > this.most) throw new Inexact(TOO_TANGLED);
      this.meter.charge(PRICES.state, 1);
    }
    return this.all[id] as State;
  }
}

/** The states of one seat, each once, with chances that total 1. */
export class Spread {
  private static made = 0;
  readonly id = ++Spread.made;
  /** What has been worked out about it, by those who need to know. */
  soonest = -1;
  risks: readonly number[] | undefined = undefined;
  likeness: readonly [states: number, chances: number] | undefined = undefined;
  verdicts: { readonly asOf: number; readonly keys: Map<Probe, number> } | undefined = undefined;

  constructor(
    readonly states: readonly State[],
    readonly chances: readonly number[],
  ) {}

  static of(state: State): Spread {
    return new Spread([state], [1]);
  }

  /** Its states by `keyOf`, each lot with its share. */
  sortedBy<Key>(keyOf: (state: State) => Key): { key: Key; share: number; spread: Spread }[] {
    const heaps = new Map<Key, Heap>();
    this.states.forEach((state, index) => {
      heapAt(heaps, keyOf(state)).add(state, this.chances[index] as number);
    });
    return [...heaps].map(([key, heap]) =>
      heaps.size > 1 ? { key, ...heap.shared() } : { key, share: 1, spread: this },
    );
  }

  mapped(next: (state: State) => State): Spread {
    const heap = new Heap();
    this.states.forEach((state, index) => {
      heap.add(next(state), this.chances[index] as number);
    });
    return heap.whole();
  }
}

/** Gathers chances by state. */
export class Heap {
  private static made = 0;
  readonly states: State[] = [];
  readonly chances: number[] = [];
  private readonly id = ++Heap.made;

  add(state: State, chance: number): void {
    if (state.heap === this.id) (this.chances[state.index] as number) += chance;
    else {
      state.heap = this.id;
      state.index = this.states.length;
      this.states.push(state);
      this.chances.push(chance);
    }
  }

  addAll(states: readonly State[], chances: readonly number[], times: number): void {
    for (let index = 0; index < states.length; index++) {
      this.add(states[index] as State, times * (chances[index] as number));
    }
  }

  /** The same, with each state listed once. One that another heap has had meanwhile is listed twice. */
  tidied(): Heap {
    const { states, id } = this;
    let index = 0;
    while (
      index < states.length &&
      (states[index] as State).heap === id &&
      (states[index] as State).index === index
    )
      index++;
    if (index === states.length) return this;
    const heap = new Heap();
    heap.addAll(states, this.chances, 1);
    return heap;
  }

  /** For chances that total 1. */
  whole(): Spread {
    const { states, chances } = this.tidied();
    return new Spread(states, chances);
  }

  /** For those that are a share of the whole. */
  shared(): { share: number; spread: Spread } {
    const { states, chances } = this.tidied();
    let share = 0;
    for (let index = 0; index < chances.length; index++) share += chances[index] as number;
    for (let index = 0; index < chances.length; index++) (chances[index] as number) /= share;
    return { share, spread: new Spread(states, chances) };
  }
}

export function heapAt<Key>(heaps: Map<Key, Heap>, key: Key): Heap {
  let heap = heaps.get(key);
  if (!heap) {
    heap = new Heap();
    heaps.set(key, heap);
  }
  return heap;
}
