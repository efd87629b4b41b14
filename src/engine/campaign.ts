import { Character } from "./character.js";
import { type DiceSource, NO_DICE } from "./dice/source.js";
import type { GameEvent } from "./events.js";
import { Holder } from "./holder.js";
import type { Hook } from "./hooks.js";
import type { HouseRule } from "./mechanic.js";
import { Place } from "./place.js";
import type { Rulebook } from "./rulebook.js";
import { ACTIVE, type World } from "./world.js";

/** A world that rules can act on. It lives for one action, and leaves a new world and some events. */
export class Campaign extends Holder<Omit<World, "characters" | "places">> {
  readonly name = "";
  protected readonly who = null;
  readonly events: GameEvent[] = [];
  characters: Character[];
  places: Place[];
  /** Seconds that pass once the present rule is over. */
  timeOwed = 0;
  /** Undo winds `nextId` back, while a link or a draft may still hold an id that it gave. */
  firstUnissuedId = 0;

  constructor(
    world: World,
    readonly rulebook: Rulebook,
    readonly dice: DiceSource = NO_DICE,
  ) {
    super(world);
    this.characters = Object.values(world.characters).map((state) => new Character(state, this));
    this.places = Object.values(world.places).map((state) => new Place(state, this));
  }

  get campaign(): Campaign {
    return this;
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

  /** Only for the hour of the day. To measure how long ago something was, start a timer. */
  get now(): number {
    return this.state.now;
  }

  houseRule<Value>({ id, field }: HouseRule<Value>): Value {
    return (this.state.houseRules[id] ?? field.initial) as Value;
  }

  /** Lets time pass after this rule. Whatever is to happen at the end of it needs a timer. */
  thenWait(seconds: number): void {
    this.timeOwed = Math.max(this.timeOwed, seconds);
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
    const { characters, places, timeOwed } = this;
    const holders: Holder[] = [this, ...characters, ...places];
    const states = holders.map((holder) => [holder, holder.state] as const);
    const recorded = this.events.length;
    return () => {
      Object.assign(this, { characters, places, timeOwed });
      for (const [holder, state] of states) holder.state = state;
      this.events.length = recorded;
    };
  }

  /** An id that nothing in this campaign has, or has had. */
  takeId(): number {
    const id = Math.max(this.state.nextId, this.firstUnissuedId);
    this.state = { ...this.state, nextId: id + 1 };
    return id;
  }
}

function statesById<State>(holders: readonly { id: number; state: State }[]): Record<number, State> {
  const states: Record<number, State> = {};
  for (const { id, state } of holders) states[id] = state;
  return states;
}
