import type { Step } from "../engine/actions.js";
import { seededDice } from "../engine/dice/seeded.js";
import { perform } from "../engine/perform.js";
import type { World } from "../engine/world.js";
import { characterEntries } from "../games/common/roster.js";
import { campaignOf } from "../games/index.js";

/** A character as a step would leave them. */
export interface Aftermath {
  readonly id: number;
  readonly name: string;
  /** The status with which it would take them out of play, if it would. */
  readonly lostAs?: string;
  readonly entry: Readonly<Record<string, unknown>>;
}

/** For a step that sets numbers, where no die decides much. Throws `BadInput` as the step itself would. */
export function aftermathOf(world: World, step: Step): Aftermath[] {
  const outOfPlay = campaignOf(world).characters.filter(({ inPlay }) => !inPlay);
  const campaign = campaignOf(world, seededDice(0));
  if (perform(campaign, step)) return [];
  const entries = characterEntries(campaign.rulebook.mechanics);
  return campaign.characters.map((character) => ({
    id: character.id,
    name: character.name,
    lostAs:
      character.inPlay || outOfPlay.some(({ id }) => id === character.id) ? undefined : character.status,
    entry: entries.read(character),
  }));
}
