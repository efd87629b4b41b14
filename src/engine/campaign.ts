import { Character } from "./character.js";
import { type DiceSource, NO_DICE } from "./dice/source.js";
import { DAY } from "./duration.js";
import type { GameEvent } from "./events.js";
import { Holder } from "./holder.js";
import type { Hook } from "./hooks.js";
import type { HouseRule } from "./mechanic.js";
import { Place } from "./place.js";
import type { Rulebook } from "./rulebook.js";
import { type Venue, WorldVenue } from "./venue.js";
import { ACTIVE, type World } from "./world.js";

/** A world that rules can act on. It lives for one action, and leaves a new world and some events. */
export class Campaign extends Holder<Omit<World, "characters" | "places">> {
  readonly name = "";
  readonly who = null;
  /** Undo winds `nextId` back, while a link or a draft may still hold an id that it gave. */
  firstUnissuedId = 0;
  private cast: { readonly characters: readonly Character[]; readonly places: readonly Place[] };

  constructor(
    world: World,
    /** It changes only with the house rules. */
    public rulebook: Rulebook,
    readonly dice: DiceSource = NO_DICE,
    readonly venue: Venue = new WorldVenue(rulebook.firingOrder),
  ) {
    super(venue.keeperOf(world));
    this.cast = {
      characters: Object.values(world.characters).map((state) => new Character(state, this)),
      places: Object.values(world.places).map((state) => new Place(state, this)),
    };
  }

  get campaign(): Campaign {
    return this;
  }

  get characters(): readonly Character[] {
    this.venue.noteRollCall();
    return this.cast.characters;
  }

  set characters(characters: readonly Character[]) {
    this.venue.noteRecast();
    this.cast = { ...this.cast, characters };
  }

  get places(): readonly Place[] {
    return this.cast.places;
  }

  set places(places: readonly Place[]) {
    this.venue.noteRecast();
    this.cast = { ...this.cast, places };
  }

  get events(): GameEvent[] {
    return this.venue.proceedings.events;
  }

  /** Seconds that pass once the present rule is over. */
  get timeOwed(): number {
    return this.venue.proceedings.timeOwed;
  }

  set timeOwed(seconds: number) {
    this.venue.proceedings.timeOwed = seconds;
  }

  get world(): World {
    return { ...this.state, characters: statesById(this.characters), places: statesById(this.places) };
  }

  /** Those still in play, in order. */
  get inPlay(): Character[] {
    return this.characters.filter((character) => character.inPlay);
  }

  /** Who "everyone" is: those in play, less the GM's own. */
  get party(): Character[] {
    return this.characters.filter((character) => character.inParty);
  }

  /** Seconds since the midnight that began day 1. To measure how long ago something was, start a timer. */
  get now(): number {
    return this.keeper.fact("now");
  }

  /** Only moves the hands. No timer is disturbed. */
  set now(now: number) {
    this.keeper.setFact("now", now);
  }

  /** Seconds since midnight. A forecast works out a rule that asks no more than this once for all days. */
  get timeOfDay(): number {
    return this.keeper.aspect("now", sinceMidnight);
  }

  houseRule<Value>({ id, field }: HouseRule<Value>): Value {
    return (this.keeper.fact("houseRules")[id] ?? field.initial) as Value;
  }

  /** Lets time pass after this rule. Whatever is to happen at the end of it needs a timer. */
  thenWait(seconds: number): void {
    this.venue.owe(seconds);
  }

  /**
   * Ends a rule that is the party's with a part for each character. `turn` is a function at the top of a module,
   * and takes plain data or holders. A forecast follows each turn by itself, where it would otherwise multiply them.
   */
  inTurn<Args extends unknown[]>(
    characters: readonly Character[],
    turn: (character: Character, ...args: Args) => void,
    ...args: Args
  ): void {
    this.venue.inTurn(characters, turn, args);
  }

  announce<Args extends unknown[]>(hook: Hook<Args>, ...args: Args): void {
    for (const respond of this.rulebook.listenersOf(hook)) respond(...args);
  }

  gather<Args extends unknown[], Answer>(hook: Hook<Args, Answer>, ...args: Args): Answer[] {
    const answers: Answer[] = [];
    for (const respond of this.rulebook.listenersOf(hook)) answers.push(...respond(...args));
    return answers;
  }

  addCharacter(name: string): Character {
    const state = { id: this.takeId(), name, status: ACTIVE, place: null, parts: {}, timers: [] };
    const character = new Character(state, this);
    this.characters = [...this.characters, character];
    return character;
  }

  addPlace(name: string): Place {
    const place = new Place({ id: this.takeId(), name, parts: {}, timers: [] }, this);
    this.places = [...this.places, place];
    return place;
  }

  /** Returns a function that puts everything back as it is now. */
  checkpoint(): () => void {
    const { cast } = this;
    const takeBack = this.venue.checkpoint();
    return () => {
      this.cast = cast;
      takeBack();
    };
  }

  /** An id that nothing in this campaign has, or has had. */
  takeId(): number {
    const id = Math.max(this.state.nextId, this.firstUnissuedId);
    this.state = { ...this.state, nextId: id + 1 };
    return id;
  }
}

function sinceMidnight(now: number): number {
  return now % DAY;
}

function statesById<State>(holders: readonly { id: number; state: State }[]): Record<number, State> {
  const states: Record<number, State> = {};
  for (const { id, state } of holders) states[id] = state;
  return states;
}
