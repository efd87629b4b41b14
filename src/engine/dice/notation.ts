import { BadInput } from "../errors.js";
import { plainMinus, quoted } from "../words.js";

/** `3`, `1d3`, `2d6+1`, `d%`. */
export type Formula = string;

const MOST_DICE = 100;
const MOST_SIDES = 10_000;
const MOST_BONUS = 1_000_000;

export interface ParsedFormula {
  /** One entry for each die. */
  readonly dice: readonly { readonly sides: number; readonly sign: 1 | -1 }[];
  readonly bonus: number;
  readonly least: number;
  readonly most: number;
}

const TERM = /\s*([+-](?:\s*-)?|^)\s*(?:(\d*)\s*d\s*(\d+|%)|(\d+))/gy;

export function parseFormula(formula: Formula): ParsedFormula {
  const text = plainMinus(formula).trim().toLowerCase();
  const terms = [...text.matchAll(TERM)];
  if (!text || terms.map(([all]) => all).join("") !== text) {
    throw new BadInput(`${quoted(formula)} is neither a number nor dice. Try "2", "1d3" or "2d6+1".`);
  }
  const dice: { sides: number; sign: 1 | -1 }[] = [];
  let bonus = 0;
  for (const [, signs = "", written, die, constant] of terms) {
    const sign = signs.split("-").length === 2 ? -1 : 1;
    const [count, sides] = [Number(written || 1), die === "%" ? 100 : Number(die)];
    if (constant) bonus += sign * Number(constant);
    else if (sides < 1 || sides > MOST_SIDES || dice.length + count > MOST_DICE) {
      throw new BadInput(
        `${quoted(formula)} cannot be rolled: at most ${MOST_DICE} dice, of 1 to ${MOST_SIDES} sides.`,
      );
    } else dice.push(...Array.from({ length: count }, () => ({ sides, sign }) as const));
  }
  if (Math.abs(bonus) > MOST_BONUS)
    throw new BadInput(`${quoted(formula)} is too large. The limit is ${MOST_BONUS}.`);
  const least = dice.reduce((sum, { sides, sign }) => sum + (sign > 0 ? 1 : -sides), bonus);
  const most = dice.reduce((sum, { sides, sign }) => sum + (sign > 0 ? sides : -1), bonus);
  return { dice, bonus, least, most };
}

/** Reads a face as people call it: 0 on a d10 is 10, and percentile dice may come as a pair, `00 1`. */
export function readFace(called: unknown, sides: number): number {
  const text = typeof called === "string" || typeof called === "number" ? String(called).trim() : "";
  const pair = sides === 100 ? /^(\d0)\s*[ ,+/&]\s*(\d)$/.exec(text) : null;
  const shown = pair ? Number(pair[1]) + Number(pair[2]) : /^\d+$/.test(text) ? Number(text) : Number.NaN;
  const face = shown === 0 && (sides === 10 || sides === 100) ? sides : shown;
  if (face >= 1 && face <= sides) return face;
  throw new BadInput(`A d${sides} shows 1 to ${sides}, not ${quoted(called)}.`);
}
