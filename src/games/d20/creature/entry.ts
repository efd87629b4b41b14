import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  byId,
  characterEntry,
  choice,
  type Field,
  group,
  keysOf,
  nullable,
  number,
  optional,
} from "../../../engine/index.js";
import { skillName } from "./checks.js";
import {
  type Creature,
  creature,
  KINDS,
  modifierFor,
  SAVE_IDS,
  SAVES,
  SKILL_IDS,
  SKILLS,
} from "./creature.js";

function total(label: string, help?: string): Field<number | undefined> {
  return optional(number({ label, help, min: -20, max: 99 }));
}

/** Adds each number's ability modifier, to make the sheet's totals, or with a `sign` of -1 takes it out. */
function withModifiers<Id extends string>(
  numbers: Partial<Record<Id, number>>,
  keyAbility: (id: Id) => Ability,
  scores: Creature,
  sign: 1 | -1,
): Partial<Record<Id, number>> {
  const given = keysOf(numbers).filter((id) => numbers[id] !== undefined);
  return byId(given, (id) => (numbers[id] ?? 0) + sign * modifierFor(scores[keyAbility(id)]));
}

export const creatureEntry = characterEntry({
  fields: {
    level: number({ label: "Level", help: "Or Hit Dice.", min: 1, max: 99, initial: 1 }),
    ...byId(ABILITIES, (id) => nullable(number({ label: ABILITY_NAMES[id], min: 0, max: 99, initial: 10 }))),
    ...byId(SAVE_IDS, (id) => total(SAVES[id].label, "The total on the sheet, before any horror.")),
    kind: choice({ label: "Kind of creature", options: KINDS, initial: "living", rare: true }),
    cr: optional(
      nullable(number({ label: "Challenge Rating", min: 0, max: 99, fractions: true, rare: true })),
    ),
    skills: optional(
      group(
        { label: "Skills", help: "Totals, for trained skills only.", rare: true },
        byId(SKILL_IDS, (id) => total(skillName(id))),
      ),
    ),
  },
  read(character) {
    const sheet = character.get(creature);
    const saves = byId(SAVE_IDS, (id) => sheet[id]);
    return {
      ...sheet,
      ...withModifiers(saves, (id) => SAVES[id].ability, sheet, 1),
      skills: withModifiers(sheet.skills, (id) => SKILLS[id], sheet, 1),
    };
  },
  write(character, { fort, ref, will, skills, ...plain }) {
    character.set(creature, plain);
    const sheet = character.get(creature);
    character.set(creature, {
      ...withModifiers({ fort, ref, will }, (id) => SAVES[id].ability, sheet, -1),
      skills: skills ? withModifiers(skills, (id) => SKILLS[id], sheet, -1) : sheet.skills,
    });
  },
});
