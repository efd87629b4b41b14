import {
  ABILITY_NAMES,
  type Ability,
  type Character,
  type Check,
  type Modifier,
  titleOf,
} from "../../../engine/index.js";
import { creature, modifierFor, SAVES, type Save, SKILLS, type Skill } from "./creature.js";
import { modifierOf, scoreOf } from "./scores.js";

/** The total on the paper sheet, then what a changed score does to it. */
function keyedTo(character: Character, ability: Ability, base: number): Modifier[] {
  const written = modifierFor(character.get(creature)[ability]);
  const score = scoreOf(character, ability);
  const shift = modifierFor(score) - written;
  const onSheet = { source: "On the sheet", value: base + written };
  return shift ? [onSheet, { source: `${ABILITY_NAMES[ability]} now ${score}`, value: shift }] : [onSheet];
}

export function saveLines(character: Character, save: Save): Modifier[] {
  return [
    ...keyedTo(character, SAVES[save].ability, character.get(creature)[save]),
    ...character.modifiers(save, "save"),
  ];
}

/** For `character.check`. Only on a save does a natural 1 always fail, and a natural 20 always pass. */
export function savingThrow(character: Character, save: Save, difficulty: number, against?: string): Check {
  return {
    label: SAVES[save].label,
    against,
    difficulty,
    modifiers: saveLines(character, save),
    passes: (face, total) => face === 20 || (face !== 1 && total >= difficulty),
  };
}

/** Rolls a saving throw, and tells whether it passed. */
export function saves(character: Character, save: Save, difficulty: number, against?: string): boolean {
  return character.check(savingThrow(character, save, difficulty, against));
}

export function abilityCheck(
  character: Character,
  ability: Ability,
  difficulty: number,
  against?: string,
): Check {
  const label = ABILITY_NAMES[ability];
  const modifiers = [
    { source: label, value: modifierOf(character, ability) },
    ...character.modifiers("ability-check", `${ability}-based`),
  ];
  return { label, against, difficulty, modifiers };
}

export function skillName(skill: Skill): string {
  return skill === "knowledge-religion" ? "Knowledge (religion)" : titleOf(skill);
}

export function skillCheck(character: Character, skill: Skill, difficulty: number, against?: string): Check {
  const ability = SKILLS[skill];
  const modifiers = [
    ...keyedTo(character, ability, character.get(creature).skills[skill] ?? 0),
    ...character.modifiers("skill", `skill:${skill}`, `${ability}-based`),
  ];
  return { label: skillName(skill), against, difficulty, modifiers };
}

export function casterLevelCheck(casterLevel: number, difficulty: number, against?: string): Check {
  const modifiers = [{ source: "Caster level", value: casterLevel }];
  return { label: "Caster level check", against, difficulty, modifiers };
}
