/** The forecast cannot be exact: it is past its budget, or a step reshapes the campaign. */
export class Inexact {
  constructor(readonly reason: string) {}
}

/** These characters turn out to affect one another. The forecast starts again with them in one group. */
export class Coupled {
  constructor(readonly characters: readonly number[]) {}
}

/** A cell that was being left out or set aside turns out to be read. The forecast starts again, keeping it. */
export class Needed {
  constructor(readonly cell: string) {}
}

/** Needed when a timer that was thought too long to matter comes due, or a rule asks how long it has left. */
export const LONG_TIMERS = "long timers";

/** What each piece of work costs, in units of about a tenth of a microsecond, and the bytes that it holds on to. */
const PRICES = {
  run: [60, 450],
  turn: [10, 8],
  node: [5, 130],
  state: [20, 480],
  transition: [5, 250],
  edge: [5, 16],
  leap: [3, 0],
  draw: [10, 0],
  timers: [15, 350],
  part: [30, 1300],
  flow: [0.15, 0],
} as const;

export const MOST_BYTES = 150e6;

/** Counts work, not time, so that a scenario is exact or simulated alike on every machine. */
export class Meter {
  work = 0;
  bytes = 0;

  constructor(private readonly budget: number) {}

  charge(kind: keyof typeof PRICES, count = 1): void {
    const price = PRICES[kind];
    this.work += price[0] * count;
    this.bytes += price[1] * count;
    if (this.work > this.budget || this.bytes > MOST_BYTES) {
      throw new Inexact("There are too many ways for it to go to count them all.");
    }
  }

  /** What was built so far has been let go. */
  release(): void {
    this.bytes = 0;
  }
}
