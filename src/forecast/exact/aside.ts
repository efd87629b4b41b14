import { type Cell, cached, type Editor, type Value, type Values } from "../traced/cells.js";
import type { Move } from "./move.js";
import { Owing } from "./states.js";

/**
 * A tally that no rule reads, such as one character's injuries. For each of its values it has the chance of each
 * state, so a party's tallies add to the work where, kept in the states, they would multiply it.
 */
export class Aside {
  private byValue: Map<Value, Owing>;

  /** `owing` is how things stand, just before the tally first changes. */
  constructor(
    readonly cell: Cell,
    owing: Owing,
  ) {
    this.byValue = new Map([[cell.opening, owing]]);
  }

  carry(move: Move): void {
    const after = new Map<Value, Owing>();
    const at = (value: Value): Owing => after.get(value) ?? cached(after, value, () => new Owing());
    for (const [value, owing] of this.byValue) {
      move.carry(owing, at(value), (editors) => at(this.revised(value, editors)));
    }
    this.byValue = after;
  }

  replace(next: (owing: Owing) => Owing): void {
    for (const [value, owing] of this.byValue) this.byValue.set(value, next(owing));
  }

  /** Visits each state with the tally put back into it. */
  each(visit: (values: Values, chance: number) => void): void {
    for (const [value, owing] of this.byValue) {
      owing.each((state, chance) => {
        const values = state.values.slice();
        values[this.cell.slot] = value;
        visit(values, chance);
      });
    }
  }

  private revised(from: Value, editors: readonly Editor[]): Value {
    let value = from;
    for (const editor of editors) if (editor.cell === this.cell) value = editor.after(value);
    return value;
  }
}
