import { type Meter, PRICES } from "../traced/meter.js";
import { type Row, RowPool } from "../traced/pools.js";
import { Inexact } from "../traced/signals.js";

export const TOO_TANGLED = "These characters affect one another in too many ways to count.";

/** One way that a seat can be. What is known of states is kept in flat lists, which the hot loops read in order. */
export type State = number;

/** Numbers the rows of one seat. */
export class States {
  /** By state, where a heap last put it. */
  readonly places: number[] = [];
  private readonly pool = new RowPool();

  constructor(
    private readonly meter: Meter,
    private readonly most: number,
  ) {}

  of(row: Row): State {
    const state = this.pool.idOf(row);
    if (state === this.places.length) {
      this.places.push(0);
      if (state > this.most) throw new Inexact(TOO_TANGLED);
      this.meter.charge(PRICES.state, 1);
    }
    return state;
  }

  rowOf(state: State): Row {
    return this.pool.all[state] as Row;
  }
}

/** Lengthens a list that is kept by state, with -1 for what is not known. */
export function reaching(state: State, list: number[]): number {
  while (list.length <= state) list.push(-1);
  return list[state] as number;
}
