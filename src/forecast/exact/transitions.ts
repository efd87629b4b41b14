import { editedRow } from "../traced/cells.js";
import { PRICES } from "../traced/meter.js";
import type { Leaf, Rule, Spill } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import type { Tracer } from "../traced/tracer.js";
import { fractions, type Heap } from "./spread.js";
import type { State, States } from "./states.js";

/** Where states can go. Each transition is a number, and its ways are a stretch of three lists. */
export class Transitions {
  /** By transition: its first way, and how many harmful results to expect. */
  readonly starts = [0];
  readonly harms = fractions();
  /** By way. */
  readonly to: State[] = [];
  readonly chances = fractions();
  readonly spills: (Spill | undefined)[] = [];
  /** Some way does something outside the seat. */
  isSpilling = false;

  constructor(
    private readonly states: States,
    private readonly tracer: Tracer,
  ) {}

  /** Adds every way that a rule can go from `row`. `rows` has the other seats. */
  add(rule: Rule, rows: Row[], row: Row): number {
    const { starts, to } = this;
    const start = starts[starts.length - 1] as number;
    // The last may have been broken off.
    if (to.length > start) for (const list of [to, this.chances, this.spills]) list.length = start;
    this.harms.push(this.addWays(1, rule, rows, row));
    starts.push(to.length);
    this.tracer.meter.charge(PRICES.transition, 1);
    return starts.length - 2;
  }

  /** Puts a chance through a transition. Returns how many ways that was. */
  pour(transition: number, chance: number, into: Heap): number {
    const { to, chances } = this;
    const start = this.starts[transition] as number;
    const end = this.starts[transition + 1] as number;
    for (let way = start; way < end; way++) into.add(to[way] as State, chance * (chances[way] as number));
    return end - start;
  }

  private addWays(share: number, rule: Rule, rows: Row[], row: Row): number {
    rows[rule.seat] = row;
    this.tracer.outings++;
    const { leaves, chances } = rule.leavesFrom(rows);
    let harms = 0;
    for (let index = 0; index < leaves.length; index++) {
      const leaf = leaves[index] as Leaf;
      const chance = share * (chances[index] as number);
      const after = leaf.edits.length ? editedRow(row, leaf.edits) : row;
      harms += chance * leaf.harms;
      if (leaf.sequel) harms += this.addWays(chance, leaf.sequel, rows, after);
      else {
        this.to.push(this.states.of(after));
        this.chances.push(chance);
        this.spills.push(leaf.spill);
        if (leaf.spill) this.isSpilling = true;
      }
    }
    this.tracer.meter.charge(PRICES.edge, leaves.length);
    return harms;
  }
}
