import type { Character } from "./character.js";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;

export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** What an overlay may ask of the base game. */
export interface Abilities {
  /** `score` runs 3 to 18. `modifier` is the bonus itself. `aptitude` is a number to roll under. A game may have `none`. */
  readonly scale: "score" | "modifier" | "aptitude" | "none";
  /** As written on the player's sheet, before any effect. Null if the character has none. */
  written(character: Character, ability: Ability): number | null;
  /** With today's effects. */
  current(character: Character, ability: Ability): number | null;
  /** Rolls the game's own ability check. A game that has no Difficulties ignores it. */
  check(character: Character, ability: Ability, difficulty: number, against: string): boolean;
}
