import { type Row, RowPool } from "../traced/pools.js";
import type { Mortal } from "../traced/rules.js";
import type { Spread } from "./spread.js";
import { reaching, type State } from "./states.js";

/** Who is lost, in the states of one seat. */
export class Losses {
  /** Each row has a 1 for whoever is lost. */
  private readonly patterns = new RowPool();
  private readonly byState: number[] = [];

  constructor(private readonly mortals: readonly Mortal[]) {
    this.patterns.idOf([]);
  }

  /** The chance of having lost each of the seat's characters, and last of having lost any. */
  risksIn(spread: Spread): readonly number[] {
    if (spread.risks) return spread.risks;
    const { mortals, patterns, byState } = this;
    const { among, states, chances } = spread;
    const risks = Array<number>(mortals.length + 1).fill(0);
    for (let index = 0; index < states.length; index++) {
      const state = states[index] as State;
      if (reaching(state, byState) < 0) byState[state] = this.patternOf(among.rowOf(state));
      if (byState[state] === 0) continue;
      const lost = patterns.all[byState[state] as number] as Row;
      const chance = chances[index] as number;
      for (let each = 0; each < lost.length; each++)
        (risks[each] as number) += chance * (lost[each] as number);
      (risks[lost.length] as number) += chance;
    }
    spread.risks = risks;
    return spread.risks;
  }

  private patternOf(row: Row): number {
    const isAnyLost = this.mortals.some((mortal) => mortal.isLostIn(row));
    return isAnyLost
      ? this.patterns.idOf(Array.from(this.mortals, (mortal) => Number(mortal.isLostIn(row))))
      : 0;
  }
}
