import { ACTIVE, type Character, type Status } from "../../engine/index.js";
import { builtFrom } from "./builder/built.js";
import { ADVERSARY, NPC } from "./hero/hero.js";

function isAdversary(character: Character): boolean {
  return Boolean(character.statusInForce.apart || builtFrom(character)?.adversary);
}

/** Takes a character out of play. An adversary stays `apart`, so as to come back as one. */
export function dropOut(character: Character, status: Status): void {
  character.become(isAdversary(character) ? { ...status, apart: true } : status);
}

export function returnToPlay(character: Character): void {
  character.become(isAdversary(character) ? ADVERSARY : ACTIVE);
}

/** An adversary was the Narrator's already, and goes on acting. */
export function passToNarrator(character: Character): void {
  character.become(isAdversary(character) ? ADVERSARY : NPC);
}

/** Makes a hero an adversary, or the reverse. One who is out of play stays out. */
export function recast(character: Character, asAdversary: boolean): void {
  const status = character.statusInForce;
  if (status.inPlay) character.become(asAdversary ? ADVERSARY : ACTIVE);
  else character.become({ ...status, apart: asAdversary });
}
