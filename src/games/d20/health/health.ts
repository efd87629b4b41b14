import {
  ABILITY_NAMES,
  type Ability,
  type Character,
  counted,
  defineEvent,
  definePart,
  type Effect,
  Hook,
  type Modifier,
  OWN_SHEET,
  type StoredKind,
  totalOf,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { ALL_ROLLS, type Condition } from "../conditions/table.js";
import { creature, isLiving, levelOf } from "../creature/creature.js";
import { modifierShift, PERMANENT, scoreOf } from "../creature/scores.js";
import { die } from "./death.js";

interface Health {
  /** The full total on the sheet. Null if hit points are kept on paper, when damage is only journalled. */
  hp: number | null;
  damage: number;
  nonlethal: number;
  abilityDamage: Partial<Record<Ability, number>>;
  negativeLevels: number;
}

export const health = definePart<Health>({
  id: "d20.health",
  topic: OWN_SHEET,
  initial: { hp: null, damage: 0, nonlethal: 0, abilityDamage: {}, negativeLevels: 0 },
});

export function fullHitPointLines(character: Character): Modifier[] {
  const [written, level] = [character.get(health).hp ?? 0, levelOf(character)];
  // However far Constitution falls, it leaves one hit point for each level. Nothing else has that floor.
  const fromCon = Math.max(modifierShift(character, "con") * level, Math.min(0, level - written));
  return [
    { source: "On the sheet", value: written },
    ...(fromCon ? [{ source: ABILITY_NAMES.con, value: fromCon }] : []),
    ...character.modifiers("hp"),
  ];
}

export function fullHitPointsOf(character: Character): number {
  return totalOf(fullHitPointLines(character));
}

export function hitPointsOf(character: Character): number | null {
  const { hp, damage } = character.get(health);
  return hp === null ? null : fullHitPointsOf(character) - damage;
}

export function healthEffects(character: Character): Effect[] {
  const { abilityDamage, negativeLevels } = character.get(health);
  const found: Effect[] = Object.entries(abilityDamage).map(([ability, points]) => ({
    source: "Ability damage",
    on: [ability],
    except: [PERMANENT],
    value: -points,
  }));
  if (!negativeLevels) return found;
  const source = counted(negativeLevels, "negative level");
  return [
    ...found,
    { source, on: [...ALL_ROLLS, "caster-level"], value: -negativeLevels },
    { source, on: ["hp"], value: -5 * negativeLevels },
  ];
}

const AT_ZERO = [
  ["str", "helpless"],
  ["dex", "paralyzed"],
  ["int", "unconscious"],
  ["wis", "unconscious"],
  ["cha", "unconscious"],
] as const;

export function conditionsFromHarm(character: Character): Condition[] {
  if (!character.inPlay) return [];
  const found: Condition[] = [];
  const left = hitPointsOf(character);
  const { nonlethal } = character.get(health);
  if (left !== null && left <= 0) found.push(left ? "dying" : "disabled");
  else if (left !== null && nonlethal >= left) found.push(nonlethal > left ? "unconscious" : "staggered");
  for (const [ability, condition] of AT_ZERO) {
    // Not today's score, which paralysis itself sets to 0.
    const written = character.get(creature)[ability];
    if (written !== null && written + totalOf(character.modifiers(ability)) <= 0) found.push(condition);
  }
  return found;
}

/** What the character's numbers say that they die of, if anything. */
export function causeOfDeath(character: Character): string | undefined {
  const left = hitPointsOf(character);
  if (left !== null && left <= (isLiving(character) ? -10 : 0)) return "wounds";
  if (scoreOf(character, "con") === 0) return "lost Constitution";
  return character.get(health).negativeLevels >= levelOf(character) ? "negative levels" : undefined;
}

export function checkVitals(character: Character): void {
  const cause = causeOfDeath(character);
  if (cause) die(character, cause);
}

const harmed = defineEvent<{ points: number; kind: string }>({
  id: "d20.health.harmed",
  topic: OWN_SHEET,
  tone: "harm",
  say: ({ points, kind }, name) => `${name} takes ${counted(points, "point")} of ${kind}.`,
});

/** Hit points lost, lethal or not, or damage to a score. */
export type Harm = "damage" | "nonlethal" | Ability;

export const harmTaken = new Hook<[character: Character, harm: Harm, points: number]>("d20.harmTaken");

export function damage(character: Character, points: number, harm: Harm = "damage"): void {
  if (points <= 0) return;
  const now = character.get(health);
  if (harm === "damage" || harm === "nonlethal") {
    character.record(harmed, { points, kind: harm === "damage" ? harm : "nonlethal damage" });
    if (now.hp !== null) character.set(health, { [harm]: now[harm] + points });
  } else if (scoreOf(character, harm) !== null) {
    character.record(harmed, { points, kind: `${ABILITY_NAMES[harm]} damage` });
    const total = (now.abilityDamage[harm] ?? 0) + points;
    character.set(health, { abilityDamage: { ...now.abilityDamage, [harm]: total } });
  }
  character.campaign.announce(harmTaken, character, harm, points);
  recheck(character);
}

const drained = defineEvent<{ levels: number }>({
  id: "d20.health.drained",
  topic: OWN_SHEET,
  tone: "harm",
  say: ({ levels }, name) => `${name} gains ${counted(levels, "negative level")}.`,
});

export function drain(character: Character, levels: number): void {
  character.set(health, { negativeLevels: character.get(health).negativeLevels + levels });
  character.record(drained, { levels });
  recheck(character);
}

export const healthKinds: readonly StoredKind[] = [health, harmed, drained];
