import {
  BadInput,
  counted,
  DAY,
  type Duration,
  type Modifier,
  parseDuration,
  quoted,
  ROUND,
  totalOf,
} from "../../../engine/index.js";
import { nonZero } from "../hero/bonuses.js";

export const MOST_TIME = 20;
/** A check that fails by this much goes badly wrong. */
export const DISASTER_MARGIN = 5;
export const RITUAL_ABILITIES = [
  { id: "int", label: "Intelligence" },
  { id: "wis", label: "Wisdom" },
  { id: "cha", label: "Charisma" },
] as const;

export type RitualAbility = (typeof RITUAL_ABILITIES)[number]["id"];

/** What the formula needs to know about a supernatural power. */
export interface PowerTraits {
  readonly powerDifficulty: number;
  readonly fatiguing: boolean;
  readonly maintenance: boolean;
  readonly concentration: boolean;
  readonly requiredPowers: number;
  readonly requiredLevel: number;
  readonly requiredRank: number;
  readonly effects: number;
  /** How long the power takes to use. Left out for a move or standard action. */
  readonly powerTime?: Duration;
}

/** The Difficulty of a power turned into a ritual, line by line. */
export function difficultyLines(power: PowerTraits): Modifier[] {
  // A power's rank is the adept's level + 3, so a required rank is a required level in disguise.
  const level = Math.max(power.requiredLevel, power.requiredRank - 3);
  return nonZero([
    { source: "Any ritual", value: 10 },
    { source: "The power's own Difficulty", value: power.powerDifficulty },
    { source: "Fatiguing", value: power.fatiguing ? 2 : 0 },
    { source: "Maintenance", value: power.maintenance ? 2 : 0 },
    { source: "Concentration", value: power.concentration ? 2 : 0 },
    { source: `Requires ${counted(power.requiredPowers, "other power")}`, value: 2 * power.requiredPowers },
    { source: `Requires level ${level}`, value: Math.ceil(level / 2) },
    { source: counted(power.effects - 1, "extra effect"), value: 2 * (power.effects - 1) },
  ]);
}

/** The least time that the ritual takes. */
export function ritualSeconds({ powerTime }: Pick<PowerTraits, "powerTime">): number {
  if (!powerTime) return 5 * ROUND;
  const spans = parseDuration(powerTime).map(({ count, unit }) => Number(count) * unit);
  const seconds = spans.reduce((sum, span) => sum + span, 0);
  if (seconds >= ROUND && seconds <= DAY) return Math.round(10 * seconds);
  throw new BadInput(`A power takes a fixed time, from 1 round to 1 day, not ${quoted(powerTime)}.`);
}

export function extraTimeLine(multiple: number): Modifier {
  return { source: `${multiple} times as long`, value: 1 - multiple };
}

export function adeptLine(adeptLevel: number): Modifier {
  return { source: `Adept level ${adeptLevel}`, value: Math.floor(adeptLevel / 2) };
}

/** `aids` is every bonus to the ritualist's check but the ability score, assistants included. */
export function fatigueDifficulty(difficulty: number, aids: readonly Modifier[]): number {
  return Math.floor((difficulty - totalOf(aids)) / 2);
}
