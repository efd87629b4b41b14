import {
  ABILITY_NAMES,
  type Ability,
  type Character,
  Hook,
  type Modifier,
  totalOf,
} from "../../../engine/index.js";
import { hasFeat, hero, SAVES, type Save } from "./hero.js";
import { keyAbilityOf, trainingIn } from "./skills.js";

/** A number of somebody else's that takes the place of the character's own, with all that weighs on that. */
export const standIns = new Hook<[character: Character, number: Ability | Save], Modifier>("true20.standIns");

export function standInFor(character: Character, number: Ability | Save): Modifier | undefined {
  return character.campaign.gather(standIns, character, number)[0];
}

/** Today's modifiers to a number that is keyed to an ability: those to the ability, and those with these tags. */
export function keyedModifiers(character: Character, ability: Ability, ...tags: string[]): Modifier[] {
  const written = character.get(hero)[ability];
  const standIn = standInFor(character, ability);
  if (!standIn) return character.modifiers(...(written === null ? [] : [ability]), ...tags);
  return [{ source: standIn.source, value: standIn.value - (written ?? 0) }, ...character.modifiers(...tags)];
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
  const written = { source: name, value: character.get(hero)[save] };
  const standIn = standInFor(character, save);
  if (standIn) return [written, { source: standIn.source, value: standIn.value - written.value }];
  return [written, ...keyedModifiers(character, ability, "save", save, ...tags), ...changeInLuck(character)];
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
