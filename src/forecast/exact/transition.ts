import { editedRow } from "../traced/cells.js";
import { PRICES } from "../traced/meter.js";
import type { Leaf, Rule, Spill } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import type { Tracer } from "../traced/tracer.js";
import type { State, States, Transition } from "./spread.js";

/** Every way that a rule can go from `row`, which is that of `itself` if that is given. `rows` has the other seats. */
export function transitionOf(
  rule: Rule,
  rows: Row[],
  row: Row,
  itself: State | undefined,
  states: States,
  tracer: Tracer,
): Transition {
  const ways: Ways = { to: [], chances: [], spills: undefined, harms: 0 };
  addWays(ways, 1, rule, rows, row, itself, states, tracer);
  tracer.meter.charge(PRICES.transition, 1);
  // Copied, because a list that has been pushed to keeps room for sixteen more.
  ways.to = ways.to.slice();
  ways.chances = ways.chances.slice();
  return ways;
}

interface Ways extends Transition {
  to: State[];
  chances: number[];
  spills: (Spill | undefined)[] | undefined;
  harms: number;
}

function addWays(
  ways: Ways,
  share: number,
  rule: Rule,
  rows: Row[],
  row: Row,
  itself: State | undefined,
  states: States,
  tracer: Tracer,
): void {
  rows[rule.seat] = row;
  tracer.outings++;
  const { leaves, chances } = rule.leavesFrom(rows);
  tracer.meter.charge(PRICES.edge, leaves.length);
  for (let index = 0; index < leaves.length; index++) {
    const { edits, spill, sequel, harms } = leaves[index] as Leaf;
    const chance = share * (chances[index] as number);
    const after = edits.length ? editedRow(row, edits) : row;
    const same = edits.length ? undefined : itself;
    ways.harms += chance * harms;
    if (sequel) addWays(ways, chance, sequel, rows, after, same, states, tracer);
    else {
      if (spill) ways.spills ??= ways.to.map(() => undefined);
      ways.to.push(same ?? states.of(after));
      ways.chances.push(chance);
      ways.spills?.push(spill);
    }
  }
}
