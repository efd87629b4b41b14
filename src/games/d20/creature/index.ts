import {
  ABILITIES,
  ABILITY_NAMES,
  type Abilities,
  type Ability,
  byId,
  type Character,
  type Check,
  characterAction,
  choice,
  type Mechanic,
  number,
  OWN_SHEET,
  optional,
  optionsOf,
  refuse,
  stats,
  text,
  totalOf,
} from "../../../engine/index.js";
import { rechecking } from "../../common/scores.js";
import { creatureStats } from "./card.js";
import { abilityCheck, saveLines, savingThrow, skillCheck, skillName } from "./checks.js";
import { creature, levelOf, SAVE_IDS, SAVES, type Save, SKILL_IDS, type Skill } from "./creature.js";
import { creatureEntry } from "./entry.js";
import { scoreOf } from "./scores.js";

export const abilities: Abilities = {
  scale: "score",
  written: (character, ability) => character.get(creature)[ability],
  current: scoreOf,
  check: (character, ability, dc, against) => character.check(abilityCheck(character, ability, dc, against)),
};

function checkFor(character: Character, id: Save | Ability | Skill, dc: number, against?: string): Check {
  if (id in SAVES) return savingThrow(character, id as Save, dc, against);
  if (!(id in ABILITY_NAMES)) return skillCheck(character, id as Skill, dc, against);
  const ability = id as Ability;
  if (scoreOf(character, ability) === null)
    refuse(`${character.name} has no ${ABILITY_NAMES[ability]} score.`);
  return abilityCheck(character, ability, dc, against);
}

const rollCheck = characterAction({
  id: "check.roll",
  label: "Roll a save or check",
  help: "Any saving throw, ability check or skill check, with today's modifiers.",
  group: "Roll",
  inputs: {
    check: choice<Save | Ability | Skill>({
      label: "Save or check",
      initial: "will",
      options: [
        ...optionsOf(SAVES),
        ...optionsOf(ABILITY_NAMES),
        ...SKILL_IDS.map((id) => ({ id, label: skillName(id) })),
      ],
    }),
    dc: number({ label: "DC", min: 0, max: 99, initial: 15 }),
    modifier: number({ label: "Circumstance modifier", min: -99, max: 99, initial: 0 }),
    against: optional(text({ label: "Against", help: "For the journal. Players are not told." })),
  },
  rule(character, input) {
    const check = checkFor(character, input.check, input.dc, input.against);
    const circumstances = input.modifier ? [{ source: "Circumstances", value: input.modifier }] : [];
    character.check({ ...check, modifiers: [...(check.modifiers ?? []), ...circumstances] });
  },
});

export const creatures: Mechanic = {
  id: "d20.creature",
  title: "Scores and saves",
  topic: OWN_SHEET,
  kinds: [creature],
  characterEntry: rechecking(creatureEntry),
  actions: [rollCheck],
  listeners: [stats.listen(creatureStats)],
  sheet: {
    level: levelOf,
    ...byId(ABILITIES, (ability) => (character: Character) => scoreOf(character, ability)),
    ...byId(SAVE_IDS, (save) => (character: Character) => totalOf(saveLines(character, save))),
  },
  reference: [
    {
      title: "Saves and checks",
      home: "applied",
      text: "Type each save and skill as its total on the character sheet. It then follows its ability modifier, and takes every penalty in force. Attacks, damage, Armor Class, initiative and speed stay on paper: the card shows how far each has moved.",
      ruling:
        "A natural 1 always fails a save and a natural 20 always passes one. Skill checks have no such rule. We treat ability and caster level checks like skill checks, which is unverified.",
    },
  ],
};
