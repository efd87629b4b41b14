import { type Character, Hook, refuse } from "../../engine/index.js";

/** What a deed takes. Someone paralyzed can still think, and someone staggered can still take one action. */
export type Effort = "thought" | "action" | "full-round";

/** What keeps a character from an effort, as it reads after "Ada is": `stunned`, `possessed`. */
export const hindrances = new Hook<[character: Character, effort: Effort], string>("hindrances");

/** Something that lasts only while a character attends to it: a chant, a ward, a ritual. */
export interface Upkeep {
  readonly effort: Effort;
  end(): void;
}

export const upkeep = new Hook<[character: Character], Upkeep>("upkeep");

/** One who has passed to the GM may be out of play, and acts all the same. */
function hindranceTo(character: Character, effort: Effort): string | undefined {
  if (!character.inPlay && character.status !== "npc") return "out of play";
  return character.campaign.gather(hindrances, character, effort)[0];
}

export function canAct(character: Character, effort: Effort = "action"): boolean {
  return hindranceTo(character, effort) === undefined;
}

/** `deed` ends the sentence "Ada is stunned, and cannot". */
export function assertCanAct(character: Character, deed: string, effort: Effort = "action"): void {
  const hindrance = hindranceTo(character, effort);
  if (hindrance) refuse(`${character.name} is ${hindrance}, and cannot ${deed}.`);
}

/** Call after anything that may hinder a character. Whatever they can no longer keep up ends. */
export function checkUpkeep(character: Character): void {
  const lapsed = character.campaign
    .gather(upkeep, character)
    .filter(({ effort }) => !canAct(character, effort));
  for (const each of lapsed) each.end();
}

export function dropUpkeep(character: Character): void {
  for (const each of character.campaign.gather(upkeep, character)) each.end();
}
