import { BadInput, parseFormula, plainMinus, quoted, type TableRow } from "../../engine/index.js";
import { formulaFor, rangeText, type WrittenRow, withRanges } from "../../games/common/tables/ranges.js";
import { MOST_ROWS } from "../../games/common/tables/save.js";
import { type Reading, reading } from "../reading.js";
import { renumbered, spelledOut, totalsOf } from "./odd-dice.js";

/** A table as a reader found it. An open range, such as `20+`, ends at infinity. */
export interface Draft {
  readonly name: string;
  readonly formula?: string | undefined;
  readonly rows: readonly WrittenRow[];
  readonly warnings?: readonly string[];
}

const MOST_NAMED = 12;

const DIE = String.raw`\d{0,2}d(?:\d{1,4}|%|(?<=\dd)F)(?:k[hl]?\d?)?(?: ?[*x×] ?\d{1,4})?`;
const DICE = new RegExp(String.raw`(?<![\p{L}\d])(${DIE}(?: ?[+-] ?(?:${DIE}|\d{1,4}))?)(?![\p{L}\d])`, "iu");

/** The dice that a title or a heading names, and what is left of it. */
export function diceAndTitle(heading: string): { formula: string | undefined; title: string } {
  const formula = DICE.exec(plainMinus(heading))?.[1];
  const rest = heading.replace(new RegExp(String.raw`\(?(?:roll |dice: ?)?${DICE.source}\)?`, "iu"), "");
  return {
    formula,
    title: rest
      .slice(0, 200)
      .replace(/^[\s:,;–—-]+|[\s:,;–—-]+$/g, "")
      .replace(/\s+/g, " "),
  };
}

function isRollable(formula: string): boolean {
  try {
    return parseFormula(formula).dice.length > 0;
  } catch {
    return false;
  }
}

/** Settles a draft's dice and ranges. */
export function tableFrom(kind: string, draft: Draft): Reading {
  const { name } = draft;
  const warnings = [...(draft.warnings ?? [])];
  if (draft.rows.length > MOST_ROWS)
    throw new BadInput(`“${name}” has ${draft.rows.length} rows. The limit is ${MOST_ROWS}.`);
  const written = withRanges(draft.rows);
  const all = written.filter(({ from, to }) => from <= to);
  const leaveOut = (rows: readonly TableRow[], why: string): void => {
    const ranges = [...new Set(closed(rows, undefined).map(rangeText))];
    const more = ranges.length > MOST_NAMED ? ` and ${ranges.length - MOST_NAMED} more` : "";
    if (ranges.length)
      warnings.push(`left out for ${why}: ${ranges.slice(0, MOST_NAMED).join(", ")}${more}.`);
  };
  leaveOut(
    written.filter(({ from, to }) => from > to),
    "running backwards",
  );
  const worded = new Set(all.filter(({ text }) => text).map(rangeText));
  leaveOut(
    all.filter((row) => !worded.has(rangeText(row))),
    "having no text",
  );

  const named = plainFormula(draft.formula || (looksLikeD66(all) ? "d66" : ""));
  let formula = spelledOut(named, all);
  let rows = all.filter(({ text }) => text);
  const totals = totalsOf(formula);
  const isUnreachable = ({ from, to }: TableRow): boolean =>
    !totals?.some((total) => from <= total && total <= to);
  // Dice that miss most of the rows were never theirs: "Treasure (2d6 × 10 gp)".
  if (totals && rows.filter(isUnreachable).length * 2 < rows.length) {
    leaveOut(rows.filter(isUnreachable), "being out of the dice's reach");
    rows = rows.filter((row) => !isUnreachable(row)).map((row) => renumbered(row, totals));
    formula = `1d${totals.length}`;
    // A d66 that another program spells out was never read off a page, so nobody will miss its numbers.
    if (!named.includes("+"))
      warnings.push(
        `its ${named.replace(/^1d/, "d")} is renumbered as a d${totals.length}, with the same chances.`,
      );
  } else if (formula && !isRollable(formula)) {
    warnings.push(
      `the dice ${quoted(draft.formula)} cannot be rolled here, so they are worked out from the rows.`,
    );
    formula = "";
  }
  rows = joined(closed(rows, formula));
  if (!rows.length) return reading(kind, { warnings: [`${name}: it has no rows, so it is left out.`] });
  formula ||= formulaFor(closed(all, undefined));
  if (!isRollable(formula))
    throw new BadInput(`“${name}” looks like a table, but no die reaches ${rows.at(-1)?.to}.`);
  return reading(kind, {
    tables: [{ name, formula, rows }],
    warnings: warnings.map((text) => `${name}: ${text}`),
  });
}

function plainFormula(written: string): string {
  return written
    .replace(/\s/g, "")
    .toLowerCase()
    .replace(/%|(?<=d)00$/, "100")
    .replace(/[x×]/g, "*")
    .replace(/^d/, "1d")
    .replace(/\+0$/, "");
}

function looksLikeD66(rows: readonly TableRow[]): boolean {
  const isOfTwoD6 = ({ from, to }: TableRow): boolean => /^[1-6]{4}$/.test(`${from}${to}`);
  return rows[0]?.from === 11 && rows.at(-1)?.to === 66 && rows.every(isOfTwoD6);
}

/** Open ranges end where the dice do, and the lone 0 of a d10's table is its 10. */
function closed(rows: readonly TableRow[], formula: string | undefined): TableRow[] {
  const { least, most } = formula ? parseFormula(formula) : { least: 1, most: 0 };
  const zeroIsTen = formula === "1d10" && rows.every(({ to }) => to < 10);
  return withRanges(
    rows.map(({ from, to, text }) =>
      zeroIsTen && from === 0 && to === 0
        ? { from: 10, to: 10, text }
        : {
            from: Number.isFinite(from) ? from : Math.min(least, to),
            to: Number.isFinite(to) ? to : Math.max(most, from),
            text,
          },
    ),
  );
}

/** Results that share a range are one row. */
function joined(rows: readonly TableRow[]): TableRow[] {
  const byRange = new Map<string, TableRow>();
  for (const row of rows) {
    const earlier = byRange.get(rangeText(row));
    byRange.set(rangeText(row), earlier ? { ...row, text: `${earlier.text}; ${row.text}` } : row);
  }
  return [...byRange.values()];
}
