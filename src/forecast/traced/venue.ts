import { Campaign } from "../../engine/campaign.js";
import { Character } from "../../engine/character.js";
import { parseFormula } from "../../engine/dice/notation.js";
import type { Chooser, DiceSource } from "../../engine/dice/source.js";
import type { Tone } from "../../engine/events.js";
import type { Holder } from "../../engine/holder.js";
import type { Keeper } from "../../engine/keeper.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Proceedings, Venue } from "../../engine/venue.js";
import type { Holdings, World } from "../../engine/world.js";
import { cached } from "../cached.js";
import { TracedKeeper } from "./keeper.js";
import type { Outcome, Turn } from "./nodes.js";
import { facesOf, totalsOf } from "./outcomes.js";
import { Dashed, Inexact, reshaped, TURNS_LAST, TWINS, unrefused } from "./signals.js";
import { NEVER } from "./timers.js";
import type { Trace } from "./trace.js";
import type { Tracer } from "./tracer.js";
import { Tree } from "./tree.js";
import { Trie } from "./trie.js";

/** A holder of the traced campaign. */
export interface Member<Kind extends Holder = Holder> {
  readonly holder: Kind;
  readonly keeper: TracedKeeper;
}

/** Where the games' own rules run unchanged, while all that they read, change and roll goes to the tracer. */
export class TracedVenue implements Venue {
  readonly campaign: Campaign;
  /** By id. */
  readonly characters: ReadonlyMap<number, Member<Character>>;
  /** The places and the campaign, in the order in which their timers fire. */
  readonly shared: readonly Member[];
  private readonly keepers: TracedKeeper[] = [];
  private readonly turns = new Trie<Tree>();

  constructor(
    private readonly tracer: Tracer,
    world: World,
    private readonly rulebook: Rulebook,
    chooser: Chooser,
  ) {
    const campaign = new Campaign(world, rulebook, diceOf(tracer, chooser), this);
    const member = <Kind extends Holder>(holder: Kind, index: number): Member<Kind> => ({
      holder,
      keeper: this.keepers[index] as TracedKeeper,
    });
    const { characters, places } = campaign;
    this.campaign = campaign;
    this.characters = new Map(characters.map((each, index) => [each.id, member(each, 1 + index)]));
    this.shared = [
      ...places.map((each, index) => member(each, 1 + characters.length + index)),
      member(campaign, 0),
    ];
  }

  get proceedings(): Proceedings {
    throw new Inexact("A step plays other steps, or looks back at what has just happened.");
  }

  keeperOf<State extends Holdings>(state: State): Keeper<State> {
    if (this.campaign) reshaped();
    const keeper = new TracedKeeper(this.tracer, state, this.rulebook);
    this.keepers.push(keeper as unknown as TracedKeeper);
    return keeper;
  }

  record(tone: Tone | undefined): void {
    if (tone === "harm") this.trace.harms++;
  }

  owe(seconds: number): void {
    if (seconds >= NEVER) throw new Inexact("One step takes too many years to follow.");
    this.trace.catchUp();
    this.trace.owed = Math.max(this.trace.owed, seconds);
  }

  inTurn<Who>(
    characters: readonly Who[],
    turn: (character: Who, ...args: never) => void,
    args: unknown[],
  ): void {
    if (!this.tracer.stillHopes(TURNS_LAST)) {
      for (const character of characters) turn(character, ...(args as never));
      return;
    }
    this.defer(characters as readonly Character[], turn, args, (character) =>
      unrefused(() => turn(character as Who, ...(args as never))),
    );
  }

  /** Leaves a turn to each character, as a rule of its own. `kind` and `terms` are all that `turn` depends on. */
  defer(
    characters: readonly Character[],
    kind: unknown,
    terms: unknown,
    turn: (character: Character) => void,
  ): void {
    const { tracer, trace } = this;
    trace.catchUp();
    tracer.noteParticular();
    const trees = this.turns.child(kind).at(terms, (instance) => this.noteNamed(instance));
    const turnOf = ({ id }: Character): Turn => {
      const standIn = tracer.seating.standInFor(id);
      const { holder, keeper } = this.characters.get(standIn) as Member<Character>;
      const node = trees.child(standIn);
      node.item ??= new Tree(tracer, () => turn(holder), keeper.role);
      return { rule: node.item, seat: tracer.seating.seatOf(id).index };
    };
    trace.turns = [...trace.turns, ...characters.map(turnOf)];
  }

  noteRollCall(): void {
    this.tracer.noteParticular();
  }

  noteRecast(): void {
    reshaped();
  }

  checkpoint(): () => void {
    return this.trace.checkpoint();
  }

  private get trace(): Trace {
    return this.tracer.trace as Trace;
  }

  private noteNamed(instance: object): void {
    if (instance instanceof Character && this.tracer.seating.seatOf(instance.id).layout.hasTwins)
      throw new Dashed(TWINS);
  }
}

function diceOf(tracer: Tracer, { choose, heeds }: Chooser): DiceSource {
  const formulas = new Map<string, Outcome<number>[]>();
  return {
    face: (die) => tracer.running.roll(die, facesOf),
    total(formula) {
      const totals = cached(formulas, formula, () => totalsOf(parseFormula(formula), tracer.meter));
      return totals.length > 1 ? tracer.running.roll(totals, (all) => all) : (totals[0]?.result ?? 0);
    },
    choose,
    heeds,
    flavour: () => 0,
  };
}
