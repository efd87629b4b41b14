import { type Ability, type Character, definePart, keysOf, OWN_SHEET } from "../../../engine/index.js";

export const SAVES = {
  fort: { label: "Fortitude", ability: "con" },
  ref: { label: "Reflex", ability: "dex" },
  will: { label: "Will", ability: "wis" },
} as const;

export type Save = keyof typeof SAVES;

export const SAVE_IDS = keysOf(SAVES);

/** Each skill that horror is likely to touch, with its key ability. */
export const SKILLS = {
  balance: "dex",
  bluff: "cha",
  climb: "str",
  concentration: "con",
  diplomacy: "cha",
  "escape-artist": "dex",
  "gather-information": "cha",
  "handle-animal": "cha",
  hide: "dex",
  intimidate: "cha",
  jump: "str",
  "knowledge-religion": "int",
  listen: "wis",
  "move-silently": "dex",
  perform: "cha",
  ride: "dex",
  search: "int",
  "sense-motive": "wis",
  "sleight-of-hand": "dex",
  spellcraft: "int",
  spot: "wis",
  "wild-empathy": "cha",
} as const;

export type Skill = keyof typeof SKILLS;

export const SKILL_IDS = keysOf(SKILLS);

export const KINDS = [
  { id: "living", label: "Living" },
  { id: "undead", label: "Undead" },
  { id: "evil-subtype", label: "Evil subtype" },
  { id: "evil-outsider", label: "Evil-subtype outsider" },
] as const;

/** The paper sheet. Saves and skills are kept without their ability modifier, so that they move with it. */
export interface Creature extends Record<Ability, number | null>, Record<Save, number> {
  level: number;
  cr: number | null;
  kind: (typeof KINDS)[number]["id"];
  skills: Partial<Record<Skill, number>>;
}

export const creature = definePart<Creature>({
  id: "d20.creature",
  topic: OWN_SHEET,
  initial: {
    level: 1,
    cr: null,
    kind: "living",
    str: 10,
    dex: 10,
    con: 10,
    int: 10,
    wis: 10,
    cha: 10,
    fort: 0,
    ref: 0,
    will: 0,
    skills: {},
  },
});

export function levelOf(character: Character): number {
  return character.get(creature).level;
}

export function isLiving(character: Character): boolean {
  return character.get(creature).kind !== "undead";
}

/** A skill counts as trained once the GM has typed a total for it. */
export function isTrained(character: Character, skill: Skill): boolean {
  return skill in character.get(creature).skills;
}

/** A creature without the score has a modifier of 0. */
export function modifierFor(score: number | null): number {
  return score === null ? 0 : Math.floor(score / 2) - 5;
}
