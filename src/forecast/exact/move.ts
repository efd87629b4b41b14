import { type Editor, edited, type Values } from "../traced/cells.js";
import type { Ledger } from "../traced/ledger.js";
import type { Tree } from "../traced/tree.js";
import { NEGLIGIBLE, type Owing, type Spread, type State, type States, type Transition } from "./states.js";

/** Where the chance of a way goes, if that way changes tallies that are set aside. */
type Diversion = (asides: readonly Editor[]) => Owing;

/** A rule, as a way from each state to others. What it does to a state is worked out once. */
export class Move {
  private readonly transitions = new Map<State, Transition>();

  constructor(
    readonly tree: Tree,
    private readonly ledger: Ledger,
    private readonly states: States,
  ) {}

  /** Moves each state of `owing`. Returns how many harmful results to expect. */
  carry(owing: Owing, into: Owing, divert?: Diversion): number {
    const always = this.tree.onlyEnding;
    const isIdle = always && !always.edits.length && !always.asides && !always.harms;
    let expected = 0;
    for (const [owed, spread] of owing) {
      if (isIdle && !into.has(Math.max(owed, always.owed))) into.set(Math.max(owed, always.owed), spread);
      else expected += this.carrySpread(spread.merged(), owed, into, divert);
    }
    return expected;
  }

  private carrySpread({ states, chances }: Spread, owed: number, into: Owing, divert?: Diversion): number {
    let [expected, flows] = [0, 0];
    let plain: Spread | undefined;
    for (let index = 0; index < states.length; index++) {
      const chance = chances[index] as number;
      if (chance < NEGLIGIBLE) continue;
      const { to, chances: ways, owed: debts, asides, harms } = this.transitionFrom(states[index] as State);
      expected += chance * harms;
      flows += to.length + 1;
      for (let way = 0; way < to.length; way++) {
        const aside = divert && asides?.[way];
        let spread: Spread;
        if (debts || aside) spread = (aside ? divert(aside) : into).at(Math.max(owed, debts?.[way] ?? 0));
        else spread = plain ??= into.at(owed);
        spread.add(to[way] as State, chance * (ways[way] as number));
      }
    }
    this.ledger.meter.charge("flow", flows);
    return expected;
  }

  private transitionFrom(state: State): Transition {
    if (state.move === this) return state.moved as Transition;
    let transition = this.transitions.get(state);
    if (!transition) {
      transition = transitionOf(this.tree, state.values, this.ledger, this.states, state);
      this.transitions.set(state, transition);
    }
    state.move = this;
    state.moved = transition;
    return transition;
  }
}

/** Every way that a rule can go from `values`, which are those of `itself` if that is given. */
export function transitionOf(
  tree: Tree,
  values: Values,
  ledger: Ledger,
  states: States,
  itself?: State,
): Transition {
  const { exclusive } = tree;
  const to: State[] = [];
  const chances: number[] = [];
  let debts: number[] | undefined;
  let asides: (readonly Editor[] | undefined)[] | undefined;
  let [harms, endings] = [0, 0];
  ledger.exclusive = exclusive;
  tree.eachEnding(values, (ending, chance) => {
    const state = (!ending.edits.length && itself) || states.intern(edited(values, ending.edits));
    let way = to.indexOf(state);
    if (way < 0 || (debts?.[way] ?? 0) !== ending.owed || asides?.[way] !== ending.asides) {
      way = to.push(state) - 1;
      chances.push(chance);
    } else chances[way] = (chances[way] as number) + chance;
    if (ending.owed) debts = withItem(debts, way, ending.owed);
    if (ending.asides) asides = withItem(asides, way, ending.asides);
    if (ending.harms) harms += chance * ending.harms;
    endings++;
  });
  if (endings > 1 && !exclusive) ledger.sharedLuck = true;
  ledger.meter.charge("transition");
  ledger.meter.charge("edge", endings + to.length ** 2 / 100);
  // Copied, because a list that has been pushed to keeps room for sixteen more.
  return { to: to.slice(), chances: chances.slice(), owed: debts, asides, harms, exclusive };
}

function withItem<Item>(list: Item[] | undefined, index: number, item: Item): Item[] {
  const items = list ?? [];
  items[index] = item;
  return items;
}
