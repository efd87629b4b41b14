import {
  type Character,
  characterAction,
  defineEvent,
  Hook,
  OWN_SHEET,
  refuse,
} from "../../../engine/index.js";
import { HIGHEST_LEVEL, hero } from "./hero.js";

/** The level on the sheet has just gone up by one. */
export const levelGained = new Hook<[character: Character]>("true20.levelGained");

/** The GM has written another level on the sheet. Nothing is earned by it, and what follows from it moves. */
export const levelCorrected = new Hook<[character: Character]>("true20.levelCorrected");

export const levelReached = defineEvent<{ level: number }>({
  id: "true20.levelReached",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ level }, name) => `${name} reaches level ${level}.`,
});

export function gainLevel(character: Character): void {
  const level = character.get(hero).level + 1;
  if (level > HIGHEST_LEVEL) refuse(`${character.name} is at level ${HIGHEST_LEVEL}, the highest there is.`);
  character.set(hero, { level });
  character.record(levelReached, { level });
  character.campaign.announce(levelGained, character);
}

export const levelGain = characterAction({
  id: "level.gain",
  label: "Gain a level",
  help: "Raises the level by one, with a Will save to be rid of each disorder.",
  group: "Hero",
  inputs: {},
  rule: gainLevel,
});
