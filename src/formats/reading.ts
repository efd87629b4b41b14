import type { Campaign, RandomTable } from "../engine/index.js";
import { ABILITIES } from "../engine/index.js";
import { ruleSets } from "../games/own/shelf.js";

export const SAVES = ["fort", "ref", "will"] as const;
export const OLD_SAVES: readonly string[] = ["paralysis", "rod", "petrification", "breath", "spell"];
const APTITUDES = ["might", "deftness", "grit", "insight", "aura"];

/** The numbers that a sheet of most games has. */
export const BASE_NUMBERS: readonly string[] = [
  "level",
  ...ABILITIES,
  ...SAVES,
  ...APTITUDES,
  "hp",
  "ac",
  "cr",
];

/** What a player's own sheet decides, and no horror changes. Importing a character again updates only these. */
const FROM_THE_SHEET: readonly string[] = [
  ...BASE_NUMBERS,
  ...OLD_SAVES,
  ...["adeptLevel", "expertLevel", "skills", "feats", "powers"],
];

/** Those, and the scores of the campaign's own rule sets. */
export function isFromTheSheet(field: string, campaign: Campaign): boolean {
  const scores = campaign.get(ruleSets).sets.flatMap((set) => set.scores ?? []);
  return FROM_THE_SHEET.includes(field) || scores.some(({ name }) => name === field);
}

/** A character or creature as a file has it, before it is fitted to a game. */
export interface Creature {
  readonly name: string;
  /** By field. What the file lacks is absent. `null` is what the creature lacks, as the undead lack Constitution. */
  readonly values: Readonly<Record<string, number | string | null | undefined>>;
  /** The fields that were worked out rather than read. */
  readonly estimated?: readonly string[];
  /** Whether its abilities run from 3 to 18 or are the bonuses themselves. */
  readonly scale?: "score" | "modifier" | undefined;
  /** In lower case: `undead`. */
  readonly type?: string | undefined;
  /** It is one of the GM's adversaries rather than a player's character. */
  readonly adversary?: boolean;
}

/** What a reader made of a file. */
export interface Reading {
  /** What it was, to follow "Read as": `a Foundry actor`. */
  readonly kind: string;
  readonly characters: readonly Creature[];
  readonly tables: readonly RandomTable[];
  readonly warnings: readonly string[];
}

export function reading(kind: string, found: Partial<Reading>): Reading {
  return { kind, characters: [], tables: [], warnings: [], ...found };
}

/** Several readings as one, or nothing if there are none. */
export function merged(readings: readonly (Reading | undefined)[]): Reading | undefined {
  const found = readings.filter((each) => each !== undefined);
  if (!found.length) return undefined;
  return {
    kind: [...new Set(found.map(({ kind }) => kind))].join(" and "),
    characters: found.flatMap(({ characters }) => characters),
    tables: found.flatMap(({ tables }) => tables),
    warnings: found.flatMap(({ warnings }) => warnings),
  };
}

export function warned(found: Reading, warnings: readonly string[]): Reading {
  return { ...found, warnings: [...found.warnings, ...warnings] };
}
