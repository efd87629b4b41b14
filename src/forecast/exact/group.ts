import type { Step } from "../../engine/actions.js";
import type { SheetValue } from "../../engine/mechanic.js";
import type { Plan } from "../plan.js";
import type { Tally } from "../tally.js";
import { cached, type Values } from "../traced/cells.js";
import type { Ledger } from "../traced/ledger.js";
import { TracedRules } from "../traced/rules.js";
import { Needed } from "../traced/signals.js";
import type { Tree } from "../traced/tree.js";
import { Aside } from "./aside.js";
import { Clock } from "./clock.js";
import { Move } from "./move.js";
import { Owing, States } from "./states.js";

/** Characters' states multiply, so a party that has passed this many will not level off within the budget. */
const MOST_JOINT_STATES = 80_000;

/** Characters who affect one another, and every way that their world can be at this point in the scenario. */
export class Group {
  /** Harmful results to expect so far: from what only this group runs, and from what every group runs. */
  readonly harms = { own: 0, shared: 0 };
  /** The states, by the seconds that the last rule left owing. */
  owing = new Owing();
  private readonly asides: Aside[] = [];
  private readonly states: States;
  private readonly rules: TracedRules;
  private readonly clock: Clock;
  private readonly moves = new Map<Tree, Move>();
  /** The most seconds that can have passed. */
  private elapsed = 0;

  constructor(
    plan: Plan,
    readonly ledger: Ledger,
  ) {
    this.states = new States(
      ledger.meter,
      ledger.members.length > 1 ? MOST_JOINT_STATES : Number.POSITIVE_INFINITY,
    );
    this.rules = new TracedRules(plan, ledger);
    this.clock = new Clock(this.rules.dials, ledger, this.states);
    this.owing.at(0).add(this.states.intern([]), 1);
  }

  /** The first half of a step. Its time is left owing. */
  applyRule(step: Step): void {
    for (const tree of this.rules.turnsOf(step)) {
      const move = cached(this.moves, tree, () => new Move(tree, this.ledger, this.states));
      const before = this.owing;
      this.owing = new Owing();
      this.harms[tree.exclusive ? "own" : "shared"] += move.carry(before, this.owing);
      for (const cell of this.ledger.asides.slice(this.asides.length))
        this.asides.push(new Aside(cell, before));
      for (const aside of this.asides) aside.carry(move);
    }
  }

  /** Has every state owe the same time, whatever its rule asked for. */
  owe(seconds: number): void {
    this.owing = this.owing.allAt(seconds);
    for (const aside of this.asides) aside.replace((owing) => owing.allAt(seconds));
  }

  passTime(): void {
    this.elapsed += this.owing.longest;
    this.owing = new Owing([[0, this.clock.pass(this.owing, this.harms)]]);
    for (const aside of this.asides) aside.replace((owing) => new Owing([[0, this.clock.pass(owing)]]));
    this.ledger.assertNoneOverdue(this.elapsed);
  }

  /** The chance of owing no time, and having someone in play or a timer running that would notice some. */
  chanceOfMissingTime(): number {
    let total = 0;
    this.owing.get(0)?.each(({ values }, chance) => {
      if (this.rules.dials.matterIn(values)) total += chance;
    });
    return total;
  }

  /** Adds each member's chance of being lost to `lost`, and returns the chance that any of them is. */
  risk(lost: Map<string, number>): number {
    let anyone = 0;
    this.owing.each((state, chance) => {
      state.lost ??= this.rules.lostIn(state.values);
      if (!state.lost.length) return;
      anyone += chance;
      for (const name of state.lost) lost.set(name, (lost.get(name) ?? 0) + chance);
    });
    return anyone;
  }

  answer(tally: Tally): void {
    for (const { name, field, tree } of this.rules.questions) {
      for (const [value, chance] of this.answersTo(tree)) tally.add(name, field, value, chance);
    }
  }

  private answersTo(question: Tree): Map<SheetValue, number> {
    const chances = new Map<SheetValue, number>();
    const add = (values: Values, chance: number): void => {
      const value = question.answerIn(values) as SheetValue;
      chances.set(value, (chances.get(value) ?? 0) + chance);
    };
    const isAsked = ({ cell }: Aside): boolean => this.ledger.questions.get(question)?.has(cell) === true;
    const aside = this.asides.find(isAsked);
    if (aside) aside.each(add);
    else this.owing.each(({ values }, chance) => add(values, chance));
    const another = this.asides.find((each) => each !== aside && isAsked(each));
    if (another) throw new Needed(another.cell.name);
    return chances;
  }
}
