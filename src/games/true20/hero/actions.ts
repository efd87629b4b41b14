import {
  ABILITY_NAMES,
  type Ability,
  characterAction,
  choice,
  type Field,
  type InputOf,
  idOf,
  number,
  optional,
  optionsOf,
  refuse,
  text,
} from "../../../engine/index.js";
import { abilityCheck, circumstances, passes, type RollTerms, savingThrow, skillTrial } from "./checks.js";
import { fatigueSave, tire } from "./fatigue.js";
import { abilityDamage, damageAbility } from "./harm.js";
import { hero, SAVE_OPTIONS } from "./hero.js";
import { RETRIES } from "./retries.js";
import { SKILLS, skillId, skillName } from "./skills.js";

export function abilityField(label: string, initial?: Ability): Field<Ability> {
  return choice({ label, initial, options: optionsOf(ABILITY_NAMES) });
}

export const ifFailed = optional(
  choice({
    label: "If it fails",
    help: "Settles it beforehand. Left out, those who can try again are asked.",
    options: ["accept", ...RETRIES],
    rare: true,
  }),
);

const terms = {
  difficulty: number({ label: "Difficulty", initial: 15, min: 0, max: 99 }),
  modifier: number({ label: "Modifier", initial: 0, min: -99, max: 99 }),
  against: optional(
    text({ label: "Against", help: "Such as Mind Touch. Feats that name it come into play." }),
  ),
  ifFailed,
};

function termsOf({ difficulty, modifier, against, ifFailed }: InputOf<typeof terms>): RollTerms {
  return {
    difficulty,
    against,
    ifFailed,
    modifiers: circumstances(modifier),
    hazard: against && idOf(against),
  };
}

export const rollActions = [
  characterAction({
    id: "check.save",
    label: "Saving throw",
    help: "Fortitude, Reflex or Will, with everything that weighs on it today.",
    group: "Roll",
    inputs: {
      save: choice({
        label: "Save",
        initial: "will",
        options: SAVE_OPTIONS,
      }),
      ...terms,
    },
    rule: (character, input) => savingThrow(character, input.save, termsOf(input)),
  }),
  characterAction({
    id: "check.skill",
    label: "Skill check",
    help: "Ranks, feats and the key ability, with everything that weighs on them today.",
    group: "Roll",
    inputs: {
      skill: text({ label: "Skill", initial: "Notice", suggestions: () => SKILLS.map(skillName) }),
      ...terms,
      ability: optional({ ...abilityField("With another ability"), rare: true }),
    },
    rule: (character, input) =>
      passes(character, skillTrial(character, skillId(input.skill), termsOf(input), input.ability)),
  }),
  characterAction({
    id: "check.ability",
    label: "Ability check",
    help: "A bare ability, with everything that weighs on it today.",
    group: "Roll",
    inputs: { ability: abilityField("Ability", "wis"), ...terms },
    rule: (character, input) => abilityCheck(character, input.ability, termsOf(input)),
  }),
];

export const harmActions = [
  characterAction({
    id: "fatigue.gain",
    label: "Fatigue",
    help: "One more level of fatigue, unless a Will save throws it off.",
    group: "Hero",
    inputs: {
      difficulty: optional(
        number({ label: "Will Difficulty", help: "No save, if left out.", min: 0, max: 99 }),
      ),
    },
    rule: (character, { difficulty }) =>
      difficulty === undefined ? tire(character) : fatigueSave(character, difficulty),
  }),
  characterAction({
    id: "ability.damage",
    label: "Ability damage",
    help: "Lowers an ability until the damage is healed.",
    group: "Hero",
    evenOutOfPlay: true,
    inputs: {
      ability: abilityField("Ability", "con"),
      points: number({ label: "Points", help: "A negative number heals.", initial: 1, min: -50, max: 50 }),
    },
    rule(character, { ability, points }) {
      const name = ABILITY_NAMES[ability];
      if (character.get(hero)[ability] === null) refuse(`${character.name} has no ${name}.`);
      if (!points || (points < 0 && !character.get(abilityDamage)[ability])) {
        refuse(`${character.name}'s ${name} would not change.`);
      }
      damageAbility(character, ability, points);
    },
  }),
];
