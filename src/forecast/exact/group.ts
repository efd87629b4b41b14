import type { Step } from "../../engine/actions.js";
import type { Character } from "../../engine/character.js";
import type { DiceSource } from "../../engine/dice/source.js";
import { within } from "../../engine/errors.js";
import type { SheetValue } from "../../engine/mechanic.js";
import { applyReadStep, type ReadStep, readStep } from "../../engine/perform.js";
import type { World } from "../../engine/world.js";
import { isLost, type Tally } from "../tally.js";
import { cached } from "./cells.js";
import { Clock } from "./clock.js";
import type { Ledger } from "./ledger.js";
import { Move } from "./move.js";
import { Owing, Spread, type State, States } from "./states.js";
import { Tree } from "./tree.js";
import { type Watched, type WatchedCampaign, watchedCampaign } from "./watch.js";

/** Characters who affect one another, and every way that their world can be at this point in the scenario. */
export class Group {
  /** Harmful results to expect so far: from what only this group runs, and from what every group runs. */
  readonly harms = { own: 0, shared: 0 };
  /** The states after a rule, by the seconds that it left owing. */
  owing = new Owing();
  private spread = new Spread();
  private readonly states: States;
  private readonly watched: WatchedCampaign;
  private readonly members: readonly Character[];
  private readonly mortals: readonly Watched[];
  private readonly clock: Clock;
  private readonly moves = new Map<Step, readonly Move[]>();
  private readonly questions = new Map<string, Tree>();

  constructor(
    world: World,
    readonly ledger: Ledger,
    choose: DiceSource["choose"],
  ) {
    this.states = new States(ledger.meter);
    this.watched = watchedCampaign(world, ledger, choose);
    this.members = this.watched.campaign.characters.filter(({ id }) => ledger.members.includes(id));
    this.mortals = this.watched.holders.filter(({ holder }) => this.members.some((each) => each === holder));
    this.clock = new Clock(this.watched, ledger, this.states);
    this.spread.add(this.states.intern([]), 1);
  }

  /** The first half of a step. Its time is left owing. */
  applyRule(step: Step): void {
    this.owing = new Owing([[0, this.spread]]);
    for (const move of cached(this.moves, step, () => this.movesOf(step))) {
      const after = new Owing();
      for (const [owed, spread] of this.owing) {
        this.harms[move.exclusive ? "own" : "shared"] += move.carry(spread, owed, after);
      }
      this.owing = after;
    }
  }

  passTime(): void {
    this.spread = this.clock.pass(this.owing, this.harms);
  }

  /** The chance of owing no time, and having someone in play or a timer running that would notice some. */
  chanceOfMissingTime(): number {
    let total = 0;
    this.owing.get(0)?.each((state, chance) => {
      if (this.clock.mattersTo(state)) total += chance;
    });
    return total;
  }

  /** Adds each member's chance of being lost to `lost`, and returns the chance that any of them is. */
  risk(lost: Map<string, number>): number {
    let anyone = 0;
    this.spread.each((state, chance) => {
      state.lost ??= this.lostIn(state);
      if (!state.lost.length) return;
      anyone += chance;
      for (const name of state.lost) lost.set(name, (lost.get(name) ?? 0) + chance);
    });
    return anyone;
  }

  answer(fields: readonly string[], tally: Tally): void {
    this.ledger.exclusive = true;
    for (const member of this.members) {
      for (const field of fields) {
        const read = this.watched.campaign.rulebook.sheetFields[field];
        const tree = cached(
          this.questions,
          `${member.id} ${field}`,
          () => new Tree(this.ledger, () => read?.(member)),
        );
        const chances = new Map<SheetValue, number>();
        this.spread.each(({ values }, chance) => {
          const value = tree.forks(values)[0]?.result as SheetValue;
          chances.set(value, (chances.get(value) ?? 0) + chance);
        });
        for (const [value, chance] of chances) tally.add(member.name, field, value, chance);
      }
    }
  }

  private lostIn({ values }: State): string[] {
    return this.mortals
      .filter(({ status }) => status && isLost(status.opening.data, status.in(values).data))
      .map(({ holder }) => holder.name);
  }

  /** An action for each character is a move for each member, so that states merge between them. */
  private movesOf(step: Step): Move[] {
    const { campaign } = this.watched;
    const action = within(["do"], () => campaign.rulebook.action(step.do));
    const inputs = this.inputsOf(step);
    const moveFor = (turn?: readonly Character[]): Move =>
      new Move(this.ledger, this.states, turn !== undefined, () => {
        const input = inputs();
        const named = input.who as Character[] | undefined;
        const who = turn?.filter((each) => (named ? named.includes(each) : each.inPlay));
        if (who?.length === 0) return;
        applyReadStep(campaign, { action, input: who ? { ...input, who } : input });
      });
    if (!action.perCharacter) return [moveFor()];
    // Whether an action is available is decided once, before anybody's turn.
    if (action.unavailable || !this.members.length) return [moveFor(this.members)];
    return this.members.map((member) => moveFor([member]));
  }

  /** Reading a step is slow, so it is done once unless it looks at something that can change. */
  private inputsOf(step: Step): () => ReadStep["input"] {
    let fixed: ReadStep["input"] | undefined;
    return () => {
      if (fixed) return fixed;
      const { input } = readStep(this.watched.campaign, step);
      if (this.ledger.running.isBlank) fixed = input;
      return input;
    };
  }
}
