import type { Campaign } from "./campaign.js";
import { defineEvent } from "./events.js";
import { Hook } from "./hooks.js";
import { type Modifier, totalOf } from "./modifiers.js";
import type { Topic } from "./topics.js";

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
  /** Modifiers that only some faces earn. */
  raise?(face: number): readonly Modifier[];
  /** It is only rolled because of this, so a player from whom that is hidden is neither asked nor told. */
  readonly topic?: Topic;
  /** Its player is not to learn whether it passed. */
  readonly covert?: boolean;
  /** Failing it counts for nothing. */
  readonly decoy?: boolean;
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

export function modifiersAt({ modifiers = [], raise }: Check, face: number): readonly Modifier[] {
  return raise ? [...modifiers, ...raise(face)] : modifiers;
}

function passesWith(check: Check, face: number): boolean {
  return passes(check, face, face + totalOf(modifiersAt(check, face)));
}

export function chanceToPass(check: Check): number {
  const faces = Array.from({ length: sidesOf(check) }, (_, index) => index + 1);
  return faces.filter((face) => passesWith(check, face)).length / faces.length;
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

export function madeWith(check: Check, face: number): CheckMade {
  const { label, against, by, difficulty, needs } = check;
  const [modifiers, sides, passed] = [modifiersAt(check, face), sidesOf(check), passesWith(check, face)];
  return { label, against, by, difficulty, needs, modifiers, sides, face, passed };
}

/** Where the die decided and the total did not, the sentence must say so, or it would not add up. */
function despiteTheTotal({ needs, face, difficulty, passed }: CheckMade, total: number): string {
  const isUnder = needs?.includes("or under");
  const byTotal = isUnder ? total <= difficulty : total >= difficulty;
  if (byTotal === passed) return "";
  if (face === 1 || face === 20) return ` on a natural ${face}`;
  return isUnder ? " on an exact roll" : "";
}

export const checkMade = defineEvent<CheckMade>({
  id: "check",
  say: (made, name) => {
    const what = made.against ? `${made.label} against ${made.against}` : made.label;
    const total = made.face + totalOf(made.modifiers);
    const result = made.needs?.startsWith("needs") ? `rolls ${total},` : total;
    return `${made.by ?? name} ${made.passed ? "passes" : "fails"} ${what}${despiteTheTotal(made, total)}: ${result} ${needsOf(made)}.`;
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
