import type { Probe } from "../traced/cells.js";
import type { Row } from "../traced/pools.js";
import type { State, States } from "./states.js";

/** A chance far below the rounding of the others. Without this floor, a check made each minute never ends. */
export const NEGLIGIBLE = 1e-20;

/** The states of one seat, each once, with chances that total 1. */
export class Spread {
  private static made = 0;
  readonly id = ++Spread.made;
  /** What has been worked out about it, by those who need to know. */
  risks: readonly number[] | undefined = undefined;
  likeness: readonly [states: number, chances: number] | undefined = undefined;
  verdicts: { readonly asOf: number; readonly keys: Map<Probe, number> } | undefined = undefined;

  constructor(
    readonly among: States,
    readonly states: readonly State[],
    readonly chances: readonly number[],
  ) {}

  static certain(among: States, row: Row): Spread {
    const heap = new Heap(among);
    heap.add(among.of(row), 1);
    return heap.whole();
  }

  /** One way that the seat may be. */
  get sample(): Row {
    return this.among.rowOf(this.states[0] as State);
  }

  get rows(): Row[] {
    return this.states.map((state) => this.among.rowOf(state));
  }

  /** Its states by `keyOf`, each lot with its share. */
  sortedBy<Key>(keyOf: (row: Row) => Key): { key: Key; share: number; spread: Spread }[] {
    const { among, states, chances } = this;
    const heaps = new Map<Key, Heap>();
    for (let index = 0; index < states.length; index++) {
      const state = states[index] as State;
      heapAt(heaps, keyOf(among.rowOf(state)), among).add(state, chances[index] as number);
    }
    return [...heaps].map(([key, heap]) =>
      heaps.size > 1 ? { key, ...heap.shared() } : { key, share: 1, spread: this },
    );
  }

  mapped(next: (row: Row) => Row): Spread {
    const { among, states, chances } = this;
    const heap = new Heap(among);
    for (let index = 0; index < states.length; index++) {
      heap.add(among.of(next(among.rowOf(states[index] as State))), chances[index] as number);
    }
    return heap.whole();
  }
}

/** A list that holds fractions from the outset. One that began with whole numbers would slow every loop over it. */
export function fractions(): number[] {
  const list = [0.5];
  list.pop();
  return list;
}

/** Gathers chances by state. */
export class Heap {
  readonly states: State[] = [];
  readonly chances = fractions();

  constructor(private readonly among: States) {}

  add(state: State, chance: number): void {
    const { states } = this;
    const { places } = this.among;
    const place = places[state] as number;
    if (place < states.length && states[place] === state) (this.chances[place] as number) += chance;
    else {
      places[state] = states.length;
      states.push(state);
      this.chances.push(chance);
    }
  }

  addAll({ states, chances }: Pick<Spread, "states" | "chances">, times: number): void {
    for (let index = 0; index < states.length; index++) {
      this.add(states[index] as State, times * (chances[index] as number));
    }
  }

  /** The same, with each state listed once. One that another heap has had meanwhile may be listed twice. */
  tidied(): Heap {
    const { states } = this;
    const { places } = this.among;
    let index = 0;
    while (index < states.length && places[states[index] as State] === index) index++;
    if (index === states.length) return this;
    const heap = new Heap(this.among);
    heap.addAll(this, 1);
    return heap;
  }

  /** For chances that total 1. */
  whole(): Spread {
    const { states, chances } = this.tidied();
    return new Spread(this.among, states, chances);
  }

  /** For those that are a share of the whole. */
  shared(): { share: number; spread: Spread } {
    const { states, chances } = this.tidied();
    let share = 0;
    for (let index = 0; index < chances.length; index++) share += chances[index] as number;
    for (let index = 0; index < chances.length; index++) (chances[index] as number) /= share;
    return { share, spread: new Spread(this.among, states, chances) };
  }
}

export function heapAt<Key>(heaps: Map<Key, Heap>, key: Key, among: States): Heap {
  let heap = heaps.get(key);
  if (!heap) {
    heap = new Heap(among);
    heaps.set(key, heap);
  }
  return heap;
}
