import { type Ability, type Character, type Modifier, totalOf } from "../../../engine/index.js";
import { conditionThatZeroes } from "../conditions/conditions.js";
import { creature, modifierFor } from "./creature.js";

/** An effect on a score that will wear off lists this tag under `except`. */
export const PERMANENT = "permanent";

/** How today's score adds up. Empty for a creature that has none. */
export function scoreLines(character: Character, ability: Ability): Modifier[] {
  const written = character.get(creature)[ability];
  if (written === null) return [];
  const lines = [{ source: "On the sheet", value: written }, ...character.modifiers(ability)];
  const source = conditionThatZeroes(character, ability);
  return source ? [...lines, { source, value: -totalOf(lines) }] : lines;
}

/** With today's effects, and never below 0. */
export function scoreOf(character: Character, ability: Ability): number | null {
  const lines = scoreLines(character, ability);
  return lines.length ? Math.max(0, totalOf(lines)) : null;
}

/** With lasting changes such as symptoms, but without ability damage or conditions. */
export function permanentScoreOf(character: Character, ability: Ability): number | null {
  const written = character.get(creature)[ability];
  return written === null ? null : Math.max(0, written + totalOf(character.modifiers(ability, PERMANENT)));
}

export function modifierOf(character: Character, ability: Ability): number {
  return modifierFor(scoreOf(character, ability));
}

/** How far today's modifier is from the one that the paper sheet was worked out with. */
export function modifierShift(character: Character, ability: Ability): number {
  return modifierOf(character, ability) - modifierFor(character.get(creature)[ability]);
}
