import type { Campaign } from "./campaign.js";
import { defineEvent } from "./events.js";
import { Hook } from "./hooks.js";
import { type Modifier, totalOf } from "./modifiers.js";

/** A die and its modifiers against a Difficulty. */
export interface Check {
  /** What the player is asked for: "Fortitude". */
  readonly label: string;
  /** What it is really about, which only the GM is told: "corruption". */
  readonly against?: string;
  /** Who makes it, when the campaign or a place rolls for a creature that has no card. */
  readonly by?: string;
  readonly difficulty: number;
  readonly modifiers?: readonly Modifier[];
  /** 20 if left out. */
  readonly sides?: number;
  /** How the journal puts what is needed, if not "vs 15": "needs 8 or under". */
  readonly needs?: string;
  /** If left out, a total that meets the Difficulty passes. */
  passes?(face: number, total: number): boolean;
}

export function sidesOf(check: Check): number {
  return check.sides ?? 20;
}

export function needsOf(check: Pick<Check, "needs" | "difficulty">): string {
  return check.needs ?? `vs ${check.difficulty}`;
}

export function passes(check: Check, face: number, total: number): boolean {
  return check.passes ? check.passes(face, total) : total >= check.difficulty;
}

export function chanceToPass(check: Check): number {
  const bonus = totalOf(check.modifiers ?? []);
  const faces = Array.from({ length: sidesOf(check) }, (_, index) => index + 1);
  return faces.filter((face) => passes(check, face, face + bonus)).length / faces.length;
}

/** The character with this id has failed a check of any kind. */
export const checkFailed = new Hook<[campaign: Campaign, who: number]>("checkFailed");

export interface CheckMade extends Required<Pick<Check, "label" | "difficulty" | "modifiers" | "sides">> {
  readonly against?: string;
  readonly by?: string;
  readonly needs?: string;
  readonly face: number;
  readonly passed: boolean;
}

export const checkMade = defineEvent<CheckMade>({
  id: "check",
  say: (made, name) => {
    const what = made.against ? `${made.label} against ${made.against}` : made.label;
    const total = made.face + totalOf(made.modifiers);
    const result = made.needs?.startsWith("needs") ? `rolls ${total},` : total;
    return `${made.by ?? name} ${made.passed ? "passes" : "fails"} ${what}: ${result} ${needsOf(made)}.`;
  },
});

export interface DiceRolled {
  readonly label: string;
  readonly formula: string;
  readonly faces: readonly number[];
  readonly total: number;
}

export const diceRolled = defineEvent<DiceRolled>({
  id: "roll",
  tone: "quiet",
  say: ({ label, formula, total }, name) => `${name ? `${name}: ` : ""}${label}, ${total} on ${formula}.`,
});
