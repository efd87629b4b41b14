import type { Campaign } from "./campaign.js";
import { Holder } from "./holder.js";
import { type Effect, effects, type Modifier, modifiersFrom } from "./modifiers.js";
import type { Place } from "./place.js";
import type { CharacterState, Status } from "./world.js";

export class Character extends Holder<CharacterState> {
  readonly who: number;

  constructor(
    state: CharacterState,
    readonly campaign: Campaign,
  ) {
    super(campaign.venue.keeperOf(state));
    this.who = state.id;
  }

  get id(): number {
    return this.keeper.fact("id");
  }

  get name(): string {
    return this.keeper.fact("name");
  }

  set name(name: string) {
    this.keeper.setFact("name", name);
  }

  /** The stored one, unless its mechanic is switched off. */
  get statusInForce(): Status {
    return this.campaign.rulebook.inForce(this.keeper.fact("status"));
  }

  get status(): string {
    return this.statusInForce.id;
  }

  get inPlay(): boolean {
    return this.statusInForce.inPlay;
  }

  get inParty(): boolean {
    return this.inPlay && !this.statusInForce.apart;
  }

  get place(): Place | undefined {
    const id = this.keeper.fact("place");
    return id === null ? undefined : this.campaign.places.find((place) => place.id === id);
  }

  become(status: Status): void {
    this.keeper.setFact("status", status);
  }

  /** Only says where they are. What a place does to those who come and go is for `travel` to announce. */
  standIn(place: Place | undefined): void {
    this.keeper.setFact("place", place?.id ?? null);
  }

  /** Today's modifiers to a number that has these tags. */
  modifiers(...tags: string[]): Modifier[] {
    return [...this.consult(modifiersOn, tags)];
  }
}

function modifiersOn(character: Character, tags: readonly string[]): Modifier[] {
  return modifiersFrom(character.consult(effectsOn), tags);
}

function effectsOn(character: Character): Effect[] {
  return character.campaign.gather(effects, character);
}
