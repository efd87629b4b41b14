import { cached } from "../cached.js";
import type { Row } from "../traced/pools.js";
import { CLOCK } from "../traced/seating.js";
import { Heap, type Spread } from "./spread.js";
import type { State } from "./states.js";

/** Chances that differ by less than this part of themselves differ only in their rounding. */
const ROUNDING = 1e-13;

/**
 * Some of the ways that a story has gone, within which the seats are independent of one another. A forecast is a sum
 * of strands, so it grows with the party only where one character's fortunes really hang on another's.
 */
export class Strand {
  /** Seconds that it has still to pass, and the most that it can have passed. */
  owed = 0;
  elapsed = 0;
  /** It was not made from strands that disagree about the time. */
  knowsTime = true;
  /** An interlude is to come, once all that is due has fired. */
  isInterrupted = false;
  /** Which way it took at the last fork. */
  ending = -1;

  constructor(
    public chance: number,
    /** By seat. */
    readonly spreads: Spread[],
  ) {}

  /** A copy of a share of it, in which one seat is as given. */
  with(share: number, seat: number, spread: Spread): Strand {
    const copy = new Strand(this.chance * share, this.spreads.slice());
    copy.spreads[seat] = spread;
    copy.owed = this.owed;
    copy.elapsed = this.elapsed;
    copy.knowsTime = this.knowsTime;
    copy.isInterrupted = this.isInterrupted;
    copy.ending = this.ending;
    return copy;
  }

  copy(): Strand {
    return this.with(1, CLOCK, this.at(CLOCK));
  }

  at(seat: number): Spread {
    return this.spreads[seat] as Spread;
  }

  splitBy<Key>(seat: number, keyOf: (row: Row) => Key): { key: Key; strand: Strand }[] {
    const lots = this.at(seat).sortedBy(keyOf);
    return lots.map(({ key, share, spread }) => ({ key, strand: this.with(share, seat, spread) }));
  }
}

/** The seats in which the strands differ. Spreads that are equal become one object on the way. */
export function varyingSeats(strands: readonly Strand[]): number[] {
  return [...(strands[0]?.spreads.keys() ?? [])].filter((seat) => varies(strands, seat));
}

export function varies(strands: readonly Strand[], seat: number): boolean {
  const first = strands[0]?.at(seat);
  if (strands.every((strand) => strand.at(seat) === first)) return false;
  const known = new Map<number, Spread[]>();
  const originals = new Map<Spread, Spread>();
  const originalOf = (spread: Spread): Spread => {
    const others = cached(known, likenessOf(spread)[0], () => []);
    const original = others.find((other) => areEqual(other, spread));
    if (!original) others.push(spread);
    return original ?? spread;
  };
  for (const { spreads } of strands) {
    const spread = spreads[seat] as Spread;
    spreads[seat] = cached(originals, spread, () => originalOf(spread));
  }
  return strands.some((strand) => strand.at(seat) !== first);
}

/** Makes one strand of each lot that agrees in the seats `alike`. That is exact if `mixed` is only one seat. */
export function mergedIn(
  strands: readonly Strand[],
  alike: readonly number[],
  mixed: readonly number[],
): Strand[] {
  const lots = new Map<string, Strand[]>();
  for (const strand of strands) {
    let key = `${strand.owed} ${strand.ending} ${strand.isInterrupted}`;
    for (const seat of alike) key += ` ${strand.at(seat).id}`;
    cached(lots, key, () => []).push(strand);
  }
  return [...lots.values()].map((lot) => (lot.length > 1 ? mixtureOf(lot, mixed) : (lot[0] as Strand)));
}

function mixtureOf(strands: readonly Strand[], mixed: readonly number[]): Strand {
  const mixture = (strands[0] as Strand).copy();
  mixture.chance = strands.reduce((sum, { chance }) => sum + chance, 0);
  mixture.elapsed = strands.reduce((most, { elapsed }) => Math.max(most, elapsed), 0);
  mixture.knowsTime = strands.every((strand) => strand.knowsTime && strand.at(CLOCK) === mixture.at(CLOCK));
  for (const seat of mixed) {
    if (strands.every((strand) => strand.at(seat) === mixture.at(seat))) continue;
    const heap = new Heap(mixture.at(seat).among);
    for (const strand of strands) {
      heap.addAll(strand.at(seat), strand.chance / mixture.chance);
    }
    mixture.spreads[seat] = heap.whole();
  }
  return mixture;
}

/** Two sums that equal spreads share, in whatever order they list their states. */
function likenessOf(spread: Spread): readonly [states: number, chances: number] {
  if (!spread.likeness) {
    const { states, chances } = spread;
    let [ofStates, ofChances] = [0, 0];
    for (let index = 0; index < states.length; index++) {
      const mark = Math.imul((states[index] as State) + 1, 0x2c1b3c6d) >>> 2;
      ofStates = (ofStates + (mark ^ (mark >>> 11))) & 0x3fffffff;
      ofChances += (mark / 2 ** 30) * (chances[index] as number);
    }
    spread.likeness = [ofStates, ofChances];
  }
  return spread.likeness;
}

function areEqual(a: Spread, b: Spread): boolean {
  if (a.states.length !== b.states.length || Math.abs(likenessOf(a)[1] - likenessOf(b)[1]) > 1e-11)
    return false;
  const heap = new Heap(a.among);
  heap.addAll(a, 1);
  heap.addAll(b, -1);
  const isRounding = (gap: number, index: number): boolean =>
    Math.abs(gap) <= ROUNDING * (a.chances[index] ?? 0);
  return heap.chances.every(isRounding);
}
