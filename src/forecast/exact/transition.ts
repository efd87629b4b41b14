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
  rows[rule.seat] = row;
  tracer.outings++;
  const { leaves, chances: odds } = rule.leavesFrom(rows);
  const to: State[] = [];
  const chances: number[] = [];
  let spills: (Spill | undefined)[] | undefined;
  let harms = 0;
  for (let index = 0; index < leaves.length; index++) {
    const leaf = leaves[index] as Leaf;
    const chance = odds[index] as number;
    const state = (leaf.edits.length === 0 && itself) || states.of(editedRow(row, leaf.edits));
    if (leaf.spill) spills ??= to.map(() => undefined);
    const { way } = state;
    if (way < to.length && to[way] === state && spills?.[way] === leaf.spill)
      (chances[way] as number) += chance;
    else {
      state.way = to.length;
      to.push(state);
      chances.push(chance);
      spills?.push(leaf.spill);
    }
    harms += chance * leaf.harms;
  }
  tracer.meter.charge(PRICES.transition, 1);
  tracer.meter.charge(PRICES.edge, leaves.length);
  // Copied, because a list that has been pushed to keeps room for sixteen more.
  return { to: to.slice(), chances: chances.slice(), spills, harms };
}
