import { Layout } from "./cells.js";
import type { Row } from "./pools.js";

/** The time of day is apart from all else, since most rules never ask it. */
export const CLOCK = 0;
/** Tallies that no rule reads, such as one character's injuries. They are followed one at a time. */
export const TALLIES = 1;

/** Stands among characters' ids for the campaign and its places. */
export const SHARED = 0;

export interface Seat {
  readonly index: number;
  /** Characters' ids in party order, and `SHARED`. */
  readonly members: readonly number[];
  readonly layout: Layout;
}

/** How a world is divided. Within a seat every combination is counted, and seats are counted apart. */
export class Seating {
  readonly seats: readonly Seat[];
  private readonly byMember = new Map<number, Seat>();

  constructor(
    groups: readonly (readonly number[])[],
    /** For a character who has a seat alone, the first such character who is just like them. */
    private readonly twins: ReadonlyMap<number, number> = new Map(),
  ) {
    this.seats = [[], [], ...groups].map((members, index) => {
      const twin = this.byMember.get(twins.get(members[0] ?? -1) ?? -1);
      if (twin) twin.layout.hasTwins = true;
      const seat = { index, members, layout: twin?.layout ?? new Layout() };
      for (const member of members) this.byMember.set(member, seat);
      return seat;
    });
  }

  openingRows(): Row[] {
    return Array.from(this.seats, () => []);
  }

  seatOf(member: number): Seat {
    return this.byMember.get(member) as Seat;
  }

  /** The character whose rules serve for this one. */
  standInFor(character: number): number {
    return this.twins.get(character) ?? character;
  }
}
