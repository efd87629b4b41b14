import {
  ABILITY_NAMES,
  type Ability,
  type Character,
  type Modifier,
  totalOf,
} from "../../../engine/index.js";
import { hasFeat, hero, SAVES, type Save } from "./hero.js";
import { keyAbilityOf, trainingIn } from "./skills.js";

/** Today's modifiers to a number that is keyed to an ability: those to the ability, and those with these tags. */
export function keyedModifiers(character: Character, ability: Ability, ...tags: string[]): Modifier[] {
  return character.modifiers(...(character.get(hero)[ability] === null ? [] : [ability]), ...tags);
}

/** An ability as written, then whatever changes it or has these tags. One that is lacking adds nothing. */
export function abilityLines(character: Character, ability: Ability, ...tags: string[]): Modifier[] {
  return [
    { source: ABILITY_NAMES[ability], value: character.get(hero)[ability] ?? 0 },
    ...keyedModifiers(character, ability, ...tags),
  ];
}

/** As it stands now. Null if the character has none. */
export function abilityOf(character: Character, ability: Ability): number | null {
  return character.get(hero)[ability] === null ? null : totalOf(abilityLines(character, ability));
}

/** What Lucky adds today. */
export function luckOf(character: Character): number {
  return hasFeat(character, "lucky") ? Math.max(0, abilityOf(character, "cha") ?? 0) : 0;
}

/** A written save already holds Lucky, so only a change in Charisma shows. */
export function changeInLuck(character: Character): Modifier[] {
  if (!hasFeat(character, "lucky")) return [];
  const value = luckOf(character) - Math.max(0, character.get(hero).cha ?? 0);
  return value ? [{ source: "Lucky, with Charisma changed", value }] : [];
}

export function saveLines(character: Character, save: Save, ...tags: string[]): Modifier[] {
  const { name, ability } = SAVES[save];
  return [
    { source: name, value: character.get(hero)[save] },
    ...keyedModifiers(character, ability, "save", save, ...tags),
    ...changeInLuck(character),
  ];
}

export function abilityCheckLines(character: Character, ability: Ability, ...tags: string[]): Modifier[] {
  return abilityLines(character, ability, "ability-check", `${ability}-based`, ...tags);
}

export function skillLines(
  character: Character,
  skill: string,
  ability: Ability = keyAbilityOf(skill),
): Modifier[] {
  return [
    ...trainingIn(character, skill),
    ...abilityLines(character, ability, "skill", `skill:${skill}`, `${ability}-based`),
  ];
}

export function wealthOf(character: Character): number {
  return character.get(hero).wealth + totalOf(character.modifiers("wealth"));
}

/** The lines of a total that are worth showing. */
export function nonZero(lines: readonly Modifier[]): Modifier[] {
  return lines.filter(({ value }) => value !== 0);
}
