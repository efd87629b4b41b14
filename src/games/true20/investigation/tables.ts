import { HOUR, type Modifier } from "../../../engine/index.js";
import { nonZero } from "../hero/bonuses.js";

export const TOPICS = [
  { id: "general", label: "General (10)", help: "Found in textbooks.", difficulty: 10 },
  { id: "specific", label: "Specific (15)", help: "Found in computer records.", difficulty: 15 },
  { id: "obscure", label: "Obscure (20)", help: "Found in newspaper morgues.", difficulty: 20 },
] as const;

export const SOURCES = [
  { id: "disorganized", label: "Disorganized (+5)", help: "Such as scattered notes.", difficulty: 5 },
  { id: "restricted", label: "Restricted (+5)", help: "Such as police case files.", difficulty: 5 },
  { id: "protected", label: "Protected (+10)", help: "Such as government papers.", difficulty: 10 },
] as const;

export const CHALLENGES = [
  { id: "none", label: "Read properly: an hour", difficulty: 0, seconds: HOUR },
  { id: "half", label: "Scan the headlines: 30 minutes (+5)", difficulty: 5, seconds: HOUR / 2 },
  { id: "quarter", label: "Scan faster: 15 minutes (+10)", difficulty: 10, seconds: HOUR / 4 },
] as const;

const COMMUNITIES = [
  { from: 500_000, difficulty: 30, checks: 8 },
  { from: 100_000, difficulty: 25, checks: 7 },
  { from: 50_000, difficulty: 20, checks: 6 },
  { from: 10_000, difficulty: 15, checks: 5 },
  { from: 2_000, difficulty: 10, checks: 4 },
] as const;

export function communityOf(population: number): { readonly difficulty: number; readonly checks: number } {
  return COMMUNITIES.find(({ from }) => population >= from) ?? { difficulty: 5, checks: 3 };
}

export interface Trail {
  readonly population: number;
  /** How many are being sought together. */
  readonly sought: number;
  /** Whole days that they have been missing or sought. */
  readonly days: number;
  readonly lyingLow: boolean;
}

export function trailDifficulty({ population, sought, days, lyingLow }: Trail): Modifier[] {
  return nonZero([
    { source: `Population ${population.toLocaleString("en-GB")}`, value: communityOf(population).difficulty },
    { source: `A group of ${sought}`, value: -Math.floor(sought / 3) },
    { source: "Days missing", value: days },
    { source: "Lying low", value: lyingLow ? 5 : 0 },
  ]);
}
