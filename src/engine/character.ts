import type { Campaign } from "./campaign.js";
import { Holder } from "./holder.js";
import { type Effect, effects, type Modifier, modifiersFrom } from "./modifiers.js";
import type { Place } from "./place.js";
import type { CharacterState, Status } from "./world.js";

export class Character extends Holder<CharacterState> {
  constructor(
    state: CharacterState,
    readonly campaign: Campaign,
  ) {
    super(state);
  }

  protected get who(): number {
    return this.state.id;
  }

  get id(): number {
    return this.state.id;
  }

  get name(): string {
    return this.state.name;
  }

  /** The stored one, unless its mechanic is switched off. */
  get statusInForce(): Status {
    return this.campaign.rulebook.inForce(this.state.status);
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
    return this.campaign.places.find((place) => place.id === this.state.place);
  }

  become(status: Status): void {
    this.state = { ...this.state, status };
  }

  /** Only says where they are. What a place does to those who come and go is for `travel` to announce. */
  standIn(place: Place | undefined): void {
    this.state = { ...this.state, place: place?.id ?? null };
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
