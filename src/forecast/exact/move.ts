import { cached, edited, type Values } from "./cells.js";
import type { Ledger } from "./ledger.js";
import type { Owing, Spread, State, States, Transition } from "./states.js";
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
    const always = this.tree.onlyEnding;
    if (always && !always.edits.length && !into.has(Math.max(owed, always.owed))) {
      into.set(Math.max(owed, always.owed), spread);
      return always.harms && always.harms * spread.total;
    }
    const { states, chances } = spread.merged();
    let expected = 0;
    let flows = 0;
    let target: Spread | undefined;
    for (let index = 0; index < states.length; index++) {
      const chance = chances[index] as number;
      const { to, chances: ways, owed: debts, harms } = this.transitionFrom(states[index] as State);
      expected += chance * harms;
      flows += to.length + 1;
      for (let way = 0; way < to.length; way++) {
        if (!debts) target ??= into.at(owed);
        const spread = debts ? into.at(Math.max(owed, debts[way] as number)) : (target as Spread);
        spread.add(to[way] as State, chance * (ways[way] as number));
      }
    }
    this.ledger.meter.charge("flow", flows);
    return expected;
  }

  private transitionFrom(state: State): Transition {
    if (state.move !== this) {
      state.move = this;
      state.moved = cached(this.transitions, state, () => this.from(state.values, state));
    }
    return state.moved as Transition;
  }

  from(values: Values, itself?: State): Transition & { readonly exclusive: boolean } {
    const { ledger, exclusive } = this;
    const [to, chances, debts]: [State[], number[], number[]] = [[], [], []];
    let [harms, endings] = [0, 0];
    ledger.exclusive = exclusive;
    this.tree.eachEnding(values, (ending, chance) => {
      const state = (!ending.edits.length && itself) || this.states.intern(edited(values, ending.edits));
      const way = to.indexOf(state);
      if (way >= 0 && debts[way] === ending.owed) chances[way] = (chances[way] as number) + chance;
      else {
        to.push(state);
        chances.push(chance);
        debts.push(ending.owed);
      }
      if (ending.harms) harms += chance * ending.harms;
      endings++;
    });
    if (endings > 1 && !exclusive) ledger.sharedLuck = true;
    ledger.meter.charge("transition");
    ledger.meter.charge("edge", endings + to.length ** 2 / 100);
    // Copied, because a list that has been pushed to keeps room for sixteen more.
    const owed = debts.some(Boolean) ? debts.slice() : undefined;
    return { to: to.slice(), chances: chances.slice(), owed, harms, exclusive };
  }
}
