import { ABILITY_NAMES, type Ability, type Character, idOf, type Modifier } from "../../../engine/index.js";
import { canAct } from "../../common/acting.js";
import { abilityCheckLines, saveLines, skillLines } from "./bonuses.js";
import { SAVES, type Save } from "./hero.js";
import { type Trial, undergo } from "./retries.js";
import { skillName } from "./skills.js";

/** What a rule says about a roll. `modifiers` come on top of the character's own. */
export interface RollTerms extends Omit<Trial, "label" | "hazards"> {
  /** What it resists, for Second Chance and for effects with that tag: `fatigue`, `mind-touch`. */
  readonly hazard?: string;
}

function trialOf(label: string, lines: Modifier[], { hazard, modifiers = [], ...terms }: RollTerms): Trial {
  const hazards = [idOf(label), ...tagsOf({ hazard })];
  return { ...terms, label, hazards, modifiers: [...lines, ...modifiers] };
}

function tagsOf({ hazard }: Pick<RollTerms, "hazard">): string[] {
  return hazard ? [hazard] : [];
}

export function abilityTrial(character: Character, ability: Ability, terms: RollTerms): Trial {
  return trialOf(ABILITY_NAMES[ability], abilityCheckLines(character, ability, ...tagsOf(terms)), terms);
}

export function saveTrial(character: Character, save: Save, terms: RollTerms): Trial {
  return trialOf(SAVES[save].name, saveLines(character, save, ...tagsOf(terms)), terms);
}

export function skillTrial(character: Character, skill: string, terms: RollTerms, ability?: Ability): Trial {
  return trialOf(skillName(skill), skillLines(character, skill, ability), terms);
}

export function passes(character: Character, trial: Trial): boolean {
  return undergo(character, trial).degree <= 0;
}

export function abilityCheck(character: Character, ability: Ability, terms: RollTerms): boolean {
  return passes(character, abilityTrial(character, ability, terms));
}

export function savingThrow(character: Character, save: Save, terms: RollTerms): boolean {
  return passes(character, saveTrial(character, save, terms));
}

export function skillCheck(character: Character, skill: string, terms: RollTerms): boolean {
  return passes(character, skillTrial(character, skill, terms));
}

/** A modifier that the Narrator gives on the spot. */
export function circumstances(value: number): Modifier[] {
  return value ? [{ source: "Circumstances", value }] : [];
}

export const AID_DIFFICULTY = 10;
export const AID_BONUS = 2;

/** The Aid action: a helper's skill check, and the bonus that it earns someone else. */
export function aid(helper: Character, skill: string, against: string): Modifier[] {
  const helps =
    canAct(helper) && skillCheck(helper, skill, { difficulty: AID_DIFFICULTY, against, routine: true });
  return helps ? [{ source: `${helper.name}'s aid`, value: AID_BONUS }] : [];
}
