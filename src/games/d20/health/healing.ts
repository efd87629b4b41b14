import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Character,
  characterTimer,
  counted,
  DAY,
  defineEvent,
  HOUR,
  Hook,
  listed,
  OWN_SHEET,
  type StoredKind,
  spelledOut,
} from "../../../engine/index.js";
import { afflicted, has, impose, inflict, lift } from "../conditions/conditions.js";
import type { Condition } from "../conditions/table.js";
import { isLiving, levelOf } from "../creature/creature.js";
import { health } from "./health.js";

/** `magical` is any magic that is not divine. */
export type Healing = "natural" | "magical" | "divine";

export interface Hindrance {
  readonly source: string;
  /** The share of the hit points that gets through. At 0, ability damage does not heal either. */
  readonly share: number;
}

export const healingHindrances = new Hook<[character: Character, healing: Healing], Hindrance>(
  "d20.healingHindrances",
);

/** Whatever fills a night with nightmares: nothing heals, and the sleeper wakes fatigued. */
export const sleepTroubles = new Hook<[character: Character], string>("d20.sleepTroubles");

/** The one source of a bad night's fatigue, so that two reasons for nightmares do not exhaust. */
export const NIGHTMARES = "nightmares";

const healed = defineEvent<{ points: number; what: string }>({
  id: "d20.health.healed",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ points, what }, name) => `${name} heals ${counted(points, "point")} of ${what}.`,
});

const hindered = defineEvent<{ sources: readonly string[]; wholly: boolean }>({
  id: "d20.health.hindered",
  say: ({ sources, wholly }, name) =>
    `${name}'s healing is ${wholly ? "stopped" : "weakened"} by ${listed(sources)}.`,
});

const restless = defineEvent<{ troubles: readonly string[] }>({
  id: "d20.health.restless",
  say: ({ troubles }, name) => `${name} gets no proper rest, because of ${listed(troubles)}.`,
});

function shareThatHeals(character: Character, healing: Healing): number {
  const hindrances = character.campaign.gather(healingHindrances, character, healing);
  const share = hindrances.reduce((product, each) => product * each.share, 1);
  if (share < 1)
    character.record(hindered, { sources: hindrances.map((each) => each.source), wholly: !share });
  return share;
}

/** Magic takes away as much nonlethal damage as it restores hit points. */
export function heal(character: Character, amount: number, healing: Healing): void {
  const points = Math.floor(amount * shareThatHeals(character, healing));
  if (points <= 0) return;
  const { damage, nonlethal } = character.get(health);
  character.record(healed, { points, what: "damage" });
  character.set(health, {
    damage: Math.max(0, damage - points),
    nonlethal: healing === "natural" ? nonlethal : Math.max(0, nonlethal - points),
  });
}

export function healAbility(character: Character, ability: Ability, amount: number, healing: Healing): void {
  const { [ability]: lost = 0, ...others } = character.get(health).abilityDamage;
  const points = Math.min(lost, amount);
  if (points <= 0 || !shareThatHeals(character, healing)) return;
  character.record(healed, { points, what: `${ABILITY_NAMES[ability]} damage` });
  character.set(health, { abilityDamage: lost > points ? { ...others, [ability]: lost - points } : others });
}

const bruisesFade = characterTimer({
  id: "d20.health.nonlethal",
  phase: "ends",
  fire(character) {
    const hindrances = character.campaign.gather(healingHindrances, character, "natural");
    const points = hindrances.some(({ share }) => !share) ? 0 : levelOf(character);
    character.set(health, { nonlethal: Math.max(0, character.get(health).nonlethal - points) });
    letBruisesFade(character);
  },
});

/** Nonlethal damage fades by a point a level each hour. */
export function letBruisesFade(character: Character): void {
  if (character.get(health).nonlethal && !character.timer(bruisesFade, null)) {
    character.start(bruisesFade, null, HOUR);
  }
}

const FULL_NIGHT = 8 * HOUR;

/** Ends a condition wherever it has no time of its own, and tells whether there was any. */
function sleepOff(character: Character, condition: Condition): boolean {
  const untimed = character
    .timers(afflicted)
    .flatMap(({ data, left }) => (left === null && data.condition === condition ? [data] : []));
  lift(character, (affliction) => untimed.includes(affliction));
  return untimed.length > 0;
}

const tooShort = defineEvent<{ slept: number }>({
  id: "d20.health.short-night",
  topic: OWN_SHEET,
  say: ({ slept }, name) =>
    `${name} has slept ${spelledOut(slept)}, and it takes 8 hours to heal or to shed fatigue.`,
});

function needsRest(character: Character): boolean {
  const { damage, abilityDamage } = character.get(health);
  const isTired = has(character, "fatigued") || has(character, "exhausted");
  return isTired || damage > 0 || Object.values(abilityDamage).some(Boolean);
}

/** A second bad night renews the first, and does not add to it. */
function wakeFatigued(character: Character): void {
  const lastNight = character.timers(afflicted).find(({ data }) => data.source === NIGHTMARES);
  if (lastNight) impose(character, lastNight.data.condition, DAY, NIGHTMARES);
  else inflict(character, "fatigued", DAY, NIGHTMARES);
}

export function restAhead(character: Character, seconds: number): string[] {
  const { campaign } = character;
  const troubles = campaign.gather(sleepTroubles, character);
  if (troubles.length) return [`no healing, and fatigue, from ${listed(troubles)}`];
  if (!needsRest(character)) return [];
  if (seconds < FULL_NIGHT) return ["no healing, which takes 8 hours"];
  const stopped = campaign.gather(healingHindrances, character, "natural").find(({ share }) => !share);
  return [stopped ? `no healing, because of ${stopped.source}` : "a full night's recovery"];
}

export function wakeRested(character: Character, slept: number): void {
  const troubles = character.campaign.gather(sleepTroubles, character);
  if (troubles.length) {
    character.record(restless, { troubles });
    if (isLiving(character)) wakeFatigued(character);
    return;
  }
  if (slept < FULL_NIGHT && needsRest(character)) character.record(tooShort, { slept });
  if (slept < HOUR) return;
  // The first hour turns exhaustion into fatigue, which then needs its own eight.
  const wasExhausted = sleepOff(character, "exhausted");
  if (slept >= FULL_NIGHT + (wasExhausted ? HOUR : 0)) sleepOff(character, "fatigued");
  else if (wasExhausted) impose(character, "fatigued", null, "exhaustion");
  if (slept < FULL_NIGHT) return;
  sleepOff(character, "staggered");
  if (!isLiving(character)) return;
  const { damage } = character.get(health);
  if (damage) heal(character, Math.min(damage, levelOf(character)), "natural");
  for (const ability of ABILITIES) healAbility(character, ability, 1, "natural");
}

export const healingKinds: readonly StoredKind[] = [healed, hindered, restless, bruisesFade, tooShort];
