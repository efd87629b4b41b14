import { Inexact } from "./signals.js";

/** What a piece of work costs, in units of about a tenth of a microsecond, and the bytes that it holds on to. */
interface Price {
  readonly work: number;
  readonly bytes: number;
}

export const PRICES = {
  run: { work: 100, bytes: 1000 },
  node: { work: 10, bytes: 220 },
  state: { work: 10, bytes: 280 },
  transition: { work: 8, bytes: 24 },
  edge: { work: 4, bytes: 32 },
  index: { work: 0.03, bytes: 10 },
  look: { work: 3, bytes: 0 },
  draw: { work: 10, bytes: 0 },
  timers: { work: 8, bytes: 220 },
  part: { work: 30, bytes: 2500 },
  fork: { work: 1, bytes: 70 },
  strand: { work: 3, bytes: 0 },
  flow: { work: 0.1, bytes: 0 },
} as const;

export const MOST_BYTES = 150e6;

export const TOO_MANY = "There are too many ways for it to go to count them all.";

/** Counts work, not time, so that a scenario is exact or simulated alike on every machine. */
export class Meter {
  work = 0;
  bytes = 0;

  constructor(private budget: number) {}

  charge(price: Price, count: number): void {
    this.work += price.work * count;
    this.bytes += price.bytes * count;
    if (this.work > this.budget || this.bytes > MOST_BYTES) throw new Inexact(TOO_MANY);
  }

  /** Begins another piece of work. */
  allow(budget: number): void {
    this.budget = budget;
    this.work = 0;
  }

  /** What was built so far has been let go. */
  release(): void {
    this.bytes = 0;
  }
}
