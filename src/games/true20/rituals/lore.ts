import { type Character, type Modifier, number } from "../../../engine/index.js";
import { ranksIn } from "../hero/skills.js";

export const SUPERNATURAL = "knowledge-supernatural";
export const THEOLOGY = "knowledge-theology-and-philosophy";

const LEARNED_RANKS = 6;

/** In how many of the two skills the character has 6 ranks. */
export function learning(character: Character): number {
  return [SUPERNATURAL, THEOLOGY].filter((skill) => ranksIn(character, skill) >= LEARNED_RANKS).length;
}

export function learningAid(ritualist: Character): Modifier {
  return { source: "Supernatural or holy lore", value: learning(ritualist) };
}

export function supernaturalAid(ritualist: Character): Modifier {
  return {
    source: "Knowledge (supernatural)",
    value: ranksIn(ritualist, SUPERNATURAL) >= LEARNED_RANKS ? 2 : 0,
  };
}

export const sway = number({
  label: "Sway over the entity",
  help: "+1 to +4 for a hold on it, such as its true name.",
  initial: 0,
  min: 0,
  max: 4,
});
