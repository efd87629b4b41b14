import { edited, type Values } from "./cells.js";
import type { Ledger } from "./ledger.js";
import type { Edge, Owing, Spread, State, States, Transition } from "./states.js";
import { Tree } from "./tree.js";

/** A rule, as a way from each state to others. What it does to a state is worked out once. */
export class Move {
  private readonly tree: Tree;
  private readonly transitions = new Map<State, Transition>();

  constructor(
    private readonly ledger: Ledger,
    private readonly states: States,
    /** No other group runs it. */
    readonly exclusive: boolean,
    rule: () => void,
  ) {
    this.tree = new Tree(ledger, rule);
  }

  /** Moves each state of a spread that already owes `owed`. Returns how many harmful results to expect. */
  carry(spread: Spread, owed: number, into: Owing): number {
    let [harms, flows, seconds] = [0, 0, -1];
    let target = spread;
    spread.each((state, chance) => {
      let transition = this.transitions.get(state);
      if (!transition) {
        transition = this.from(state.values, state);
        this.transitions.set(state, transition);
      }
      harms += chance * transition.harms;
      flows += transition.edges.length + 1;
      for (const edge of transition.edges) {
        if (Math.max(owed, edge.owed) !== seconds) {
          seconds = Math.max(owed, edge.owed);
          target = into.at(seconds);
        }
        target.add(edge.to, chance * edge.chance);
      }
    });
    this.ledger.meter.charge("flow", flows);
    return harms;
  }

  from(values: Values, itself?: State): Transition {
    const edges: Edge[] = [];
    let [harms, endings] = [0, 0];
    this.ledger.exclusive = this.exclusive;
    this.tree.eachEnding(values, ({ edits, owed, harms: met }, chance) => {
      const to = (!edits.length && itself) || this.states.intern(edited(values, edits));
      const known = edges.find((edge) => edge.to === to && edge.owed === owed);
      if (known) known.chance += chance;
      else edges.push({ to, chance, owed });
      harms += chance * met;
      endings++;
    });
    if (endings > 1 && !this.exclusive) this.ledger.sharedLuck = true;
    this.ledger.meter.charge("edge", endings + edges.length ** 2 / 100);
    return { edges, harms };
  }
}
