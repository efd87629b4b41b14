import { type Ability, type Character, idOf, keysOf, type Modifier } from "../../../engine/index.js";
import { nameOf, skillsIn } from "./feats.js";
import { hero } from "./hero.js";

const KEYED_TO: Readonly<Record<Ability, readonly string[]>> = {
  str: ["climb", "jump", "swim"],
  dex: ["acrobatics", "drive", "escape-artist", "pilot", "ride", "sleight-of-hand", "stealth"],
  con: [],
  int: ["computers", "craft", "demolitions", "disable-device", "knowledge", "research", "search"],
  wis: ["concentration", "medicine", "notice", "sense-motive", "survival"],
  cha: ["bluff", "diplomacy", "disguise", "gather-information", "handle-animal", "intimidate", "perform"],
};

const SPECIALISED = /^(knowledge|craft|perform|language)-(.+)$/;

export const SKILLS: readonly string[] = [
  ...Object.values(KEYED_TO).flat(),
  "knowledge-behavioral-sciences",
  "knowledge-supernatural",
  "knowledge-theology-and-philosophy",
].sort();

/** `Knowledge (Behavioral Science)` as `knowledge-behavioral-sciences`: the book spells the sciences both ways. */
export function skillId(written: string): string {
  return idOf(written)
    .replace("behavioural", "behavioral")
    .replace(/^language$/, "languages")
    .replace(/-science$/, "-sciences");
}

export function skillName(id: string): string {
  const [, skill, field] = SPECIALISED.exec(id) ?? [];
  return skill && field ? `${nameOf(skill)} (${field.replaceAll("-", " ")})` : nameOf(id);
}

/** Intelligence, for a skill that we do not know. */
export function keyAbilityOf(skill: string): Ability {
  const base = SPECIALISED.exec(skill)?.[1] ?? skill;
  return keysOf(KEYED_TO).find((ability) => KEYED_TO[ability].includes(base)) ?? "int";
}

export function ranksIn(character: Character, skill: string): number {
  const { skills } = character.get(hero);
  return Object.hasOwn(skills, skill) ? (skills[skill] ?? 0) : 0;
}

const TRAINING = new Map<string, Modifier>([
  ["skill-focus", { source: "Skill Focus", value: 3 }],
  ["talented", { source: "Talented", value: 2 }],
]);

/** Ranks, and the feats that were taken for this skill. */
export function trainingIn(character: Character, skill: string): Modifier[] {
  const feats = character.get(hero).feats.flatMap(({ id, of = "" }) => {
    const bonus = TRAINING.get(id);
    return bonus && [of, ...skillsIn(of)].map(skillId).includes(skill) ? [bonus] : [];
  });
  return [{ source: "Ranks", value: ranksIn(character, skill) }, ...feats];
}
