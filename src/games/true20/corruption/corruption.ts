import {
  type Campaign,
  type Character,
  defineEvent,
  definePart,
  type Effect,
  flag,
  type HouseRule,
  type Status,
  type StoredKind,
  type Topic,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { awaitDailyPoint } from "../conviction/points.js";
import { isDebilitated } from "../hero/harm.js";
import { hero, NPC } from "../hero/hero.js";
import { dropOut } from "../status.js";

export const CORRUPTION: Topic = { id: "true20.corruption", label: "Corruption", byDefault: "open" };

export const MAD: Status = { id: "mad", inPlay: false };

export const MOST_CORRUPTION = 10;

export const corruptionInUse: HouseRule<boolean> = {
  id: "corruptionInUse",
  field: flag({ label: "Corruption", help: "Beside Sanity, or in its place.", initial: true }),
};

export function withoutCorruption(campaign: Campaign): string | undefined {
  return campaign.houseRule(corruptionInUse) ? undefined : "This series does not use Corruption.";
}

export interface Soul {
  readonly corruption: number;
  readonly embraced: boolean;
  /** The daily point and virtue's points go toward redemption. */
  readonly redeeming: boolean;
  /** Conviction paid toward the next point to be lost. */
  readonly redemption: number;
}

export const soul = definePart<Soul>({
  id: "true20.soul",
  topic: CORRUPTION,
  initial: { corruption: 0, embraced: false, redeeming: false, redemption: 0 },
});

export const corruptPlace = definePart({
  id: "true20.corruptPlace",
  initial: { corruption: 0 },
  topic: CORRUPTION,
});

/** A corrupt item, or a place. */
export interface Influence {
  readonly name: string;
  readonly corruption: number;
}

export const corruptItems = definePart<{ items: readonly Influence[] }>({
  id: "true20.corruptItems",
  topic: CORRUPTION,
  initial: { items: [] },
});

const gained = defineEvent<{ points: number; score: number; cause: string }>({
  id: "true20.corruptionGained",
  topic: CORRUPTION,
  tone: "harm",
  say: ({ points, score, cause }, name) =>
    points
      ? `${name} gains ${points} Corruption for ${cause}, and has ${score}.`
      : `${name} can sink no lower than Corruption ${score}.`,
  felt: (_, name) => `${name} feels sick and hungry, and trusts the others a little less.`,
});

const wentMad = defineEvent<{ vice: string | null }>({
  id: "true20.wentMad",
  topic: CORRUPTION,
  tone: "harm",
  say: ({ vice }, name) =>
    `Corruption drives ${name} mad, and nothing is left but their vice${vice ? ` (${vice})` : ""}.`,
  felt: (_, name) => `${name} goes mad.`,
});

/** The permanent score: 0 in a series that does not use it. */
export function corruptionOf(character: Character): number {
  const { corruption } = character.get(soul);
  return corruption && character.campaign.houseRule(corruptionInUse) ? corruption : 0;
}

/** The most corrupt of the place that the character is in and the items that they touch. */
export function darkInfluence(character: Character): Influence | undefined {
  if (!character.campaign.houseRule(corruptionInUse)) return undefined;
  const { place } = character;
  const here = place ? [{ name: place.name, ...place.get(corruptPlace) }] : [];
  const sources = [...here, ...character.get(corruptItems).items];
  return sources.filter(({ corruption }) => corruption > 0).sort((a, b) => b.corruption - a.corruption)[0];
}

/** A dark influence adds its score, but no more than the character's own. */
export function effectiveCorruption(character: Character): number {
  const own = corruptionOf(character);
  return own && own + Math.min(own, darkInfluence(character)?.corruption ?? 0);
}

export function setCorruption(character: Character, corruption: number): void {
  character.set(soul, corruption ? { corruption } : { corruption, redeeming: false, redemption: 0 });
  awaitDailyPoint(character);
}

/** With no save. `cause` ends the sentence "gains 1 Corruption for". It does nothing in a series without Corruption. */
export function gainCorruption(character: Character, points: number, cause: string): void {
  if (!character.campaign.houseRule(corruptionInUse)) return;
  const { corruption, embraced } = character.get(soul);
  const score = embraced ? corruption + points : Math.min(MOST_CORRUPTION, corruption + points);
  setCorruption(character, score);
  character.record(gained, { points: score - corruption, score, cause });
  recheck(character);
}

export function corruptionEffects(character: Character): Effect[] {
  const score = effectiveCorruption(character);
  return score && !character.get(soul).embraced
    ? [{ source: "Corruption", value: -score, on: ["con", "wis"] }]
    : [];
}

function isMaddened(character: Character): boolean {
  return corruptionOf(character) > 0 && !character.get(soul).embraced && isDebilitated(character, "wis");
}

/** The statuses that their Corruption forces. */
export function fatesOfCorruption(character: Character): string[] {
  if (character.get(soul).embraced) return [NPC.id];
  return isMaddened(character) ? [MAD.id] : [];
}

export function checkForMadness(character: Character): void {
  if (!isMaddened(character)) return;
  dropOut(character, MAD);
  character.record(wentMad, { vice: character.get(hero).vice });
}

export const corruptionKinds: readonly StoredKind[] = [soul, corruptPlace, corruptItems, gained, wentMad];
