import type { Campaign } from "./campaign.js";
import type { Character } from "./character.js";
import { Holder } from "./holder.js";
import type { PlaceState } from "./world.js";

export class Place extends Holder<PlaceState> {
  readonly who = null;

  constructor(
    state: PlaceState,
    readonly campaign: Campaign,
  ) {
    super(campaign.venue.keeperOf(state));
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

  /** Those of the party who are here. */
  get present(): Character[] {
    return this.campaign.party.filter((character) => character.place === this);
  }
}
