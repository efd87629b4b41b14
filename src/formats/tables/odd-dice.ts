import type { TableRow } from "../../engine/index.js";
import { totalKept } from "../../games/common/tables/inserts.js";

// A table rolls only sums of dice. Other ways of rolling become one die, with a face for each way that they can fall.

const MOST_WAYS = 2000;
const TERM = /^(?:(\d+)\*)?(\d*)d(\d+)(?:k([hl]?)(\d*))?(?:\*(\d+))?$/;

/** `d66`, `d88` and `d666` are dice read as digits, and `4dF` is four dice of −1, 0 and +1. */
export function spelledOut(formula: string, rows: readonly TableRow[]): string {
  const [, fudge] = /^(\d+)df$/.exec(formula) ?? [];
  if (fudge) return `${fudge}d3-${2 * Number(fudge)}`;
  const [, digits = ""] = /^1d(([468])\2\2?)$/.exec(formula) ?? [];
  const least = Number("1".repeat(digits.length));
  if (!digits || rows.some(({ to }) => to < least) || rows.some(({ from }) => from === 1)) return formula;
  return [...digits].map((sides, at) => `1d${sides}*${10 ** (digits.length - at - 1)}`).join("+");
}

/** The total of each way that multiplied or kept dice can fall. Nothing for any others, or if the ways are too many. */
export function totalsOf(formula: string): number[] | undefined {
  if (formula.length > 40 || !/[*k]/.test(formula)) return undefined;
  let totals = [0];
  for (const term of formula.replace(/\((\d*d\d+(?:\*\d+)?)\)/g, "$1").split("+")) {
    const added = /^\d+$/.test(term) ? [Number(term)] : totalsOfTerm(term);
    if (!added?.length || totals.length * added.length > MOST_WAYS) return undefined;
    totals = totals.flatMap((total) => added.map((each) => total + each));
  }
  return totals;
}

function totalsOfTerm(term: string): number[] | undefined {
  const [, before = 1, written, sides = 0, end, kept, after = 1] = TERM.exec(term) ?? [];
  const [count, faces] = [Number(written || 1), Number(sides)];
  if (faces < 2 || faces ** count > MOST_WAYS) return undefined;
  return Array.from({ length: faces ** count }, (_, way) => {
    const dice = Array.from({ length: count }, (_, die) => (Math.floor(way / faces ** die) % faces) + 1);
    return totalKept(dice, end, kept) * Number(before) * Number(after);
  });
}

/** A row as the faces of one die that has a face for each of `totals`. */
export function renumbered({ from, to, text }: TableRow, totals: readonly number[]): TableRow {
  return {
    from: totals.filter((total) => total < from).length + 1,
    to: totals.filter((total) => total <= to).length,
    text,
  };
}
