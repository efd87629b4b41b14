import { type Character, definePart, idOf, keysOf, OWN_SHEET } from "../../../engine/index.js";
import type { Kind } from "./boxes.js";
import { CREATURE_TYPES } from "./charts.js";

/** A creature's Fear or Terror level. */
export interface Menace {
  readonly kind: Kind;
  readonly level: number;
}

/** A creature that has one of these levels forces Sanity saves, and makes none. */
export const menacing = definePart<{ fearLevel: number | null; terrorLevel: number | null }>({
  id: "true20.menace",
  topic: OWN_SHEET,
  initial: { fearLevel: null, terrorLevel: null },
});

export function difficultyOfLevel(level: number): number {
  return 15 + level;
}

/**
 * From a type as a stat block writes it: `Undead (Incorporeal)`, `Construct (robotic)`. Undefined for a type that
 * the chart lacks. `byLooks` settles the two types that can cause either, and a bare construct is supernatural.
 */
export function menaceOfCreature(type: string, level: number, byLooks: Kind = "terror"): Menace | undefined {
  const words = idOf(type).split("-");
  if (words.includes("construct") && !words.includes("robotic")) words.push("supernatural");
  const position = (each: string): number => Math.min(...each.split("-").map((word) => words.indexOf(word)));
  const [found] = keysOf(CREATURE_TYPES)
    .filter((each) => position(each) >= 0)
    .sort((a, b) => position(a) - position(b));
  if (!found) return undefined;
  const kind = CREATURE_TYPES[found];
  return { kind: kind === "either" ? byLooks : kind, level };
}

export function menaceOf(character: Character): Menace | undefined {
  const { fearLevel, terrorLevel } = character.get(menacing);
  if (terrorLevel !== null) return { kind: "terror", level: terrorLevel };
  return fearLevel === null ? undefined : { kind: "fear", level: fearLevel };
}
