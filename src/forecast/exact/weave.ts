import { type Meter, PRICES, TOO_MANY } from "../traced/meter.js";
import { CLOCK, type Seat, type Seating, SHARED, TALLIES } from "../traced/seating.js";
import { Inexact } from "../traced/signals.js";
import type { Spread } from "./spread.js";
import { TOO_TANGLED } from "./states.js";
import { mergedIn, type Strand, varies, varyingSeats } from "./strand.js";

const MOST_STRANDS = 1_000;
/** In all the strands' spreads. */
const MOST_STATES = 400_000;
/** Characters' states multiply, so a seat of several that has passed this many will not level off in time. */
export const MOST_JOINT_STATES = 80_000;

/** These seats' members affect one another too often for strands. The forecast starts again with them in one seat. */
export class Tangled {
  constructor(readonly members: readonly number[]) {}
}

/** Keeps the strands few. */
export class Weave {
  /** Strands have parted over how some character stands, and not only over a roll that the party shares. */
  private isPersonal = false;
  /** Strands that differ in several characters have been merged, which keeps only each one's own chances. */
  isBlurred = false;

  constructor(
    private readonly seating: Seating,
    private readonly meter: Meter,
    /** Whether strands must keep to their own time. */
    private readonly heedsClock: () => boolean,
  ) {}

  /** What happens elsewhere is about to hang on how this seat stands. */
  noteParting(seat: number): void {
    if (!this.seating.seats[seat]?.members[0]) return;
    if (this.isBlurred) throw new Tangled(this.seating.seats.flatMap(({ members }) => members));
    this.isPersonal = true;
  }

  /** The same chances, in as few strands as it can find. Throws if those are still too many. */
  tidy(strands: Strand[]): Strand[] {
    if (strands.length < 2) return strands;
    const merged = this.isBlurred ? this.blurred(strands) : this.merged(strands);
    if (!isBulky(merged)) return merged;
    if (!this.isPersonal && !this.isBlurred && !this.shared.members[0]) {
      const blurred = this.blurred(merged);
      if (!isBulky(blurred)) return blurred;
    }
    this.tangle(merged, MOST_JOINT_STATES);
    throw new Inexact(this.isPersonal ? TOO_TANGLED : TOO_MANY);
  }

  /** Throws if an action that has just multiplied the strands is to be repeated until they are too many. */
  foresee(before: number, strands: readonly Strand[], repeats: number): void {
    const growth = strands.length / before;
    if (growth >= 4 && growth ** repeats > MOST_STRANDS) this.tangle(strands, MOST_STRANDS);
  }

  private get shared(): Seat {
    return this.seating.seatOf(SHARED);
  }

  private isMixable(seat: number): boolean {
    return seat !== CLOCK && seat !== TALLIES;
  }

  private seatsThatCount(strands: readonly Strand[]): number[] {
    return varyingSeats(strands).filter((seat) => seat !== CLOCK || this.heedsClock());
  }

  /** Strands that differ in one seat alone are one strand. */
  private merged(all: Strand[]): Strand[] {
    let strands = all;
    const seats = this.seatsThatCount(strands);
    const mixable = seats.filter((seat) => this.isMixable(seat)).reverse();
    if (!mixable.length) return mergedIn(strands, seats, []);
    for (let turn = 0, idle = 0; idle < mixable.length && strands.length > 1; turn++, idle++) {
      this.meter.charge(PRICES.strand, strands.length * seats.length);
      const seat = mixable[turn % mixable.length] as number;
      const fewer = mergedIn(
        strands,
        seats.filter((other) => other !== seat),
        [seat],
      );
      if (fewer.length === strands.length) continue;
      strands = fewer;
      varies(strands, seat);
      idle = 0;
    }
    return strands;
  }

  /** One strand for each state of what is shared. Each character's own chances stay exact while none sways another. */
  private blurred(all: readonly Strand[]): Strand[] {
    const { index } = this.shared;
    const strands = all.flatMap((each) => each.splitBy(index, (row) => row).map(({ strand }) => strand));
    const seats = this.seatsThatCount(strands);
    const mixed = seats.filter((seat) => seat !== index && this.isMixable(seat));
    this.meter.charge(PRICES.strand, strands.length * seats.length);
    if (mixed.length > 1) this.isBlurred = true;
    return mergedIn(
      strands,
      seats.filter((seat) => !mixed.includes(seat)),
      mixed,
    );
  }

  /** Throws, if the seats in which the strands differ have few enough states to be counted as one. */
  private tangle(strands: readonly Strand[], most: number): void {
    const seats = varyingSeats(strands).filter((seat) => this.isMixable(seat));
    const productOf = (sizeOf: (seat: number) => number): number =>
      seats.reduce((all, seat) => all * sizeOf(seat), 1);
    const size = Math.min(
      productOf((seat) => new Set(spreadsAt(strands, seat).flatMap(({ states }) => states)).size),
      strands.reduce((sum, strand) => sum + productOf((seat) => strand.at(seat).states.length), 0),
    );
    if (seats.length > 1 && size <= most) {
      throw new Tangled(seats.flatMap((seat) => this.seating.seats[seat]?.members ?? []));
    }
  }
}

function spreadsAt(strands: readonly Strand[], seat: number): Spread[] {
  return [...new Set(strands.map((strand) => strand.at(seat)))];
}

function isBulky(strands: readonly Strand[]): boolean {
  if (strands.length < 8) return false;
  const spreads = [...new Set(strands.flatMap((strand) => strand.spreads))];
  return (
    strands.length > MOST_STRANDS || spreads.reduce((sum, { states }) => sum + states.length, 0) > MOST_STATES
  );
}
