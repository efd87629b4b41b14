import type { Step } from "../../engine/actions.js";
import type { Character } from "../../engine/character.js";
import { within } from "../../engine/errors.js";
import { applyReadStep, type ReadStep, readStep } from "../../engine/perform.js";
import type { Plan } from "../plan.js";
import { isLost } from "../tally.js";
import { cached, type Values } from "./cells.js";
import { Dials } from "./dials.js";
import type { Ledger } from "./ledger.js";
import { Tree } from "./tree.js";
import { type Watched, type WatchedCampaign, watchedCampaign } from "./watch.js";

/** One field of one character's sheet. */
export interface Question {
  readonly name: string;
  readonly field: string;
  readonly tree: Tree;
}

/** A game's rules as trees, for one group of characters: its steps, its timers and the questions about it. */
export class TracedRules {
  readonly dials: Dials;
  readonly questions: readonly Question[];
  private readonly watched: WatchedCampaign;
  private readonly members: readonly Character[];
  private readonly mortals: readonly Watched[];
  private readonly turns = new Map<Step, readonly Tree[]>();

  constructor(
    { world, choose, ask }: Plan,
    private readonly ledger: Ledger,
  ) {
    this.watched = watchedCampaign(world, ledger, choose);
    this.members = this.watched.campaign.characters.filter(({ id }) => ledger.members.includes(id));
    this.mortals = this.watched.holders.filter(({ holder }) => this.members.some((each) => each === holder));
    this.dials = new Dials(this.watched, ledger);
    this.questions = this.members.flatMap((member) => ask.map((field) => this.questionAbout(member, field)));
  }

  /** The parts of a step, in order. An action for each character has one for each member. */
  turnsOf(step: Step): readonly Tree[] {
    return this.turns.get(step) ?? cached(this.turns, step, () => this.split(step));
  }

  /** The names of the members who are lost. */
  lostIn(values: Values): string[] {
    const lost: string[] = [];
    for (const { holder, status } of this.mortals) {
      if (status && isLost(status.opening.data, status.in(values).data)) lost.push(holder.name);
    }
    return lost;
  }

  private questionAbout(member: Character, field: string): Question {
    const read = this.watched.campaign.rulebook.sheetFields[field];
    const tree = new Tree(this.ledger, () => read?.(member), true);
    this.ledger.questions.set(tree, new Set());
    // Asking at the outset shows most of what it reads, which saves starting again at the end.
    tree.answerIn([]);
    return { name: member.name, field, tree };
  }

  private split(step: Step): Tree[] {
    const { campaign } = this.watched;
    const action = within(["do"], () => campaign.rulebook.action(step.do));
    const inputs = this.inputsOf(step);
    const treeFor = (turn?: readonly Character[]): Tree => {
      const rule = (): void => {
        const input = inputs();
        const named = input.who as Character[] | undefined;
        const who = turn?.filter((each) => (named ? named.includes(each) : each.inParty));
        if (who?.length === 0) return;
        applyReadStep(campaign, { action, input: who ? { ...input, who } : input });
      };
      return new Tree(this.ledger, rule, turn !== undefined);
    };
    if (!action.perCharacter) return [treeFor()];
    // Whether an action is available is decided once, before anybody's turn.
    if (!this.members.length || (this.members.length > 1 && this.canBecomeUnavailable(action))) {
      return [treeFor(this.members)];
    }
    return this.members.map((member) => treeFor([member]));
  }

  /** Most actions are barred only by a house rule, which no traced step can change. */
  private canBecomeUnavailable({ unavailable }: ReadStep["action"]): boolean {
    if (!unavailable) return false;
    const tree = new Tree(this.ledger, () => unavailable(this.watched.campaign));
    tree.answerIn([]);
    return !tree.onlyEnding;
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
