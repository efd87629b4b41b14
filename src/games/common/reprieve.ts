import { ACTIVE, type Character, defineEvent, Hook } from "../../engine/index.js";

/** The ids of the statuses that a character's numbers, as they stand, force on them. */
export const doomedTo = new Hook<[character: Character], string>("doomedTo");

/** A correction is bringing them back, as if they had never left play. Their status may not say so yet. */
export const reprieved = new Hook<[character: Character]>("reprieved");

export const backInPlay = defineEvent({
  id: "roster.backInPlay",
  tone: "relief",
  say: (_, name) => `${name} is back in play.`,
});

/** Makes a correction. If it takes away what put the character out of play, that is taken back too. */
export function withReprieve(character: Character, correct: () => void): void {
  const { campaign, status, inPlay } = character;
  const wasDoomed = campaign.gather(doomedTo, character).includes(status);
  correct();
  const isSpared = wasDoomed && character.status === status && !campaign.gather(doomedTo, character).length;
  if (inPlay || !(character.inPlay || isSpared)) return;
  campaign.announce(reprieved, character);
  if (!character.inPlay) character.become(ACTIVE);
  if (isSpared) character.record(backInPlay, null);
}
