import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Character,
  counted,
  defineEvent,
  definePart,
  type Effect,
  Hook,
  type Note,
  OWN_SHEET,
  type StoredKind,
} from "../../../engine/index.js";
import type { Effort } from "../../common/acting.js";
import { recheck } from "../../common/scores.js";
import { dropOut } from "../status.js";
import { abilityOf } from "./bonuses.js";
import { DYING } from "./hero.js";

export const WOUNDS = ["unhurt", "hurt", "wounded", "disabled"] as const;

const DEBILITATED = -6;

export const wounds = definePart<{ wound: (typeof WOUNDS)[number] }>({
  id: "true20.wounds",
  topic: OWN_SHEET,
  initial: { wound: "unhurt" },
});

export const abilityDamage = definePart<Record<Ability, number>>({
  id: "true20.abilityDamage",
  topic: OWN_SHEET,
  initial: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
});

/** An ability may have fallen. A listener that takes the character out of play comes before dying does. */
export const weakened = new Hook<[character: Character]>("true20.weakened");

/** What has the character shaken. However many causes there are, the penalty counts once. */
export const shakenBy = new Hook<[character: Character], { cause: string; sparesSanity?: boolean }>(
  "true20.shakenBy",
);

/** The tags of every attack, save and check. */
export const EVERY_ROLL: readonly string[] = ["attack", "save", "ability-check", "skill"];

const damaged = defineEvent<{ ability: Ability; points: number }>({
  id: "true20.abilityDamaged",
  topic: OWN_SHEET,
  say: ({ ability, points }, name) =>
    `${name} ${points < 0 ? "recovers from" : "takes"} ${counted(Math.abs(points), "point")} of ${ABILITY_NAMES[ability]} damage.`,
});

const collapsed = defineEvent({
  id: "true20.dying",
  topic: OWN_SHEET,
  tone: "harm",
  say: (_, name) => `${name}'s Constitution gives out. ${name} is dying.`,
});

export function isWounded(character: Character): boolean {
  return WOUNDS.indexOf(character.get(wounds).wound) >= WOUNDS.indexOf("wounded");
}

export function isDebilitated(character: Character, ability: Ability): boolean {
  return (abilityOf(character, ability) ?? 0) <= DEBILITATED;
}

export function debilities(character: Character, effort: Effort): string[] {
  const isAny = (...abilities: Ability[]): boolean =>
    abilities.some((each) => isDebilitated(character, each));
  if (isAny("int", "wis", "cha")) return ["unconscious"];
  return effort !== "thought" && isAny("str", "dex") ? ["helpless"] : [];
}

export function checkAbilities(character: Character): void {
  if (character.inPlay) character.campaign.announce(weakened, character);
  if (!character.inPlay || !isDebilitated(character, "con")) return;
  dropOut(character, DYING);
  character.record(collapsed, null);
}

/** Negative points heal. */
export function damageAbility(character: Character, ability: Ability, points: number): void {
  const before = character.get(abilityDamage)[ability];
  const after = Math.max(0, before + points);
  character.set(abilityDamage, { [ability]: after });
  character.record(damaged, { ability, points: after - before });
  recheck(character);
}

export function harmEffects(character: Character): Effect[] {
  const damage = character.get(abilityDamage);
  const effects: Effect[] = ABILITIES.filter((ability) => damage[ability]).map((ability) => ({
    source: "Ability damage",
    value: -damage[ability],
    on: [ability],
  }));
  const causes = character.campaign.gather(shakenBy, character);
  if (!causes.length) return effects;
  const source = `Shaken (${causes.map(({ cause }) => cause).join(", ")})`;
  const except = causes.every(({ sparesSanity }) => sparesSanity) ? ["sanity"] : [];
  return [...effects, { source, value: -2, on: EVERY_ROLL, except }];
}

export function harmNotes(character: Character): Note[] {
  const { wound } = character.get(wounds);
  const debilities = ABILITIES.filter((ability) => ability !== "con" && isDebilitated(character, ability));
  const woundNote: Note = {
    title: wound === "disabled" ? "Disabled" : "Wounded",
    text: "−4 on Sanity saves while the wound lasts.",
    topic: OWN_SHEET,
    buttons: [{ label: "Healed", step: { do: "character.edit", who: character.name, wound: "unhurt" } }],
  };
  return [
    ...(isWounded(character) ? [woundNote] : []),
    ...debilities.map((ability) => ({
      title: `${ABILITY_NAMES[ability]} debilitated`,
      text: `${ability === "str" || ability === "dex" ? "Helpless" : "Unconscious"} until it rises to −5.`,
      topic: OWN_SHEET,
      pressing: true,
    })),
  ];
}

export const harmKinds: readonly StoredKind[] = [wounds, abilityDamage, damaged, collapsed];
