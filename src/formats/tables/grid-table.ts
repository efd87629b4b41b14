import { BadInput, loosely, quoted } from "../../engine/index.js";
import type { WrittenRow } from "../../games/common/tables/ranges.js";
import { type Grid, type GridRow, withoutFootnotes } from "../grid.js";
import { merged, type Reading } from "../reading.js";
import { diceAndTitle, tableFrom } from "./drafts.js";
import { waysOfRolling } from "./ways.js";
import { rangeIn } from "./written-range.js";

const MONTH = "(?:jan|feb|mar|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)[a-z]*";
const DATE = new RegExp(
  String.raw`^(?:\d\d?[-. ]+${MONTH}\.?(?:[- ]\d+)?|${MONTH}[-. ]+\d\d?|\d{1,4}([-/.])\d\d?\1\d{1,4})$`,
  "i",
);
const WEIGHT = /^(weights?|wt|chance|odds|frequency|probability|percent)$/;
const FROM = /^(from|min|minimum|low|start|lower|rollmin|minroll|rangemin|rangelow)$/;
const TO = /^(to|max|maximum|high|end|upper|rollmax|maxroll|rangemax|rangehigh)$/;
const ROLL = /^(roll|rolls|range|die|dice|dieroll|diceroll|no|number|#|%)$/;
const RESULT = /^(results?|text|entry|outcome|effect|description|encounter|event|item)$/;

/** A table whose rows have a range, two bounds, a weight, or only a heading that says they are results. */
export function readGridTable(sheet: Grid, fallbackName: string, isTable = false): Reading | undefined {
  const { footnotes, ...noted } = withoutFootnotes(sheet);
  const grid = { ...noted, rows: noted.rows.map((row) => ({ ...row, cells: row.cells.map(asWholeNumber) })) };
  const isData = ({ cells }: GridRow): boolean =>
    cells.filter(Boolean).length > 1 &&
    cells.some((cell) => rangeIn(cell) || weightIn(cell) || DATE.test(cell));
  const first = grid.rows.findIndex(isData);
  const above = grid.rows.slice(0, first < 0 ? 1 : first);
  // A row of units or notes may come between the headings and the results.
  const last =
    (above.findLast(({ cells }) => cells.filter(isTableHeading).length > 1) ?? above.at(-1))?.cells ?? [];
  const headings = first < 0 || last.filter(Boolean).length > 1 ? last : [];
  const body = grid.rows.slice(above.length).filter(({ cells }) => cells.join() !== headings.join());
  const warnings = footnotes
    .slice(0, 10)
    .map((note) => `${quoted(note)} is taken for a footnote, and left out.`);
  const ways = waysOfRolling(headings, body)?.map((way) => ({
    ...way,
    rows: way.rows.map(({ from, to, cells }): WrittenRow => ({ from, to, text: textOf(cells) })),
  }));
  const paired = pairedRows(headings, body);
  if (paired) warnings.push("its two dice are renumbered as one, with the same chances.");
  const rows =
    paired ??
    ways?.[0]?.rows ??
    (first < 0 ? listedRows(headings, body, isTable) : numberedRows(headings, body, warnings));
  if (!rows?.length) return undefined;
  const titles = above
    .filter(
      ({ cells }) =>
        cells !== headings && cells.filter(Boolean).length === 1 && !/^# ?\w[\w ]*:/.test(cells[0] ?? ""),
    )
    .flatMap(({ cells }) => cells.find(Boolean) ?? []);
  const named = [...titles.slice(0, 1), grid.title ?? ""].map(diceAndTitle);
  const headed = headings.map(diceAndTitle).find(({ formula, title }) => formula && title.length < 12);
  const formula =
    headed?.formula ?? [...named, ...titles.map(diceAndTitle)].find((each) => each.formula)?.formula;
  const name = named.find(({ title }) => title)?.title ?? fallbackName;
  if (ways && !paired) {
    return merged(
      ways.map((way, index) =>
        tableFrom("a table", {
          name: `${name} (${diceAndTitle(way.name).title || way.name})`,
          formula: way.formula ?? formula,
          rows: way.rows,
          warnings: index ? [] : warnings,
        }),
      ),
    );
  }
  return tableFrom("a table", {
    name,
    formula: rows[0]?.from === undefined ? undefined : formula,
    rows,
    warnings,
  });
}

/** A spreadsheet may write 7 as 7.00 or 7.00E+00. */
function asWholeNumber(cell: string): string {
  return /^(?:\d+\.0{1,2}|\d(?:\.\d+)?E\+\d\d)$/i.test(cell) ? String(Number(cell)) : cell;
}

export function isTableHeading(cell: string): boolean {
  return [WEIGHT, FROM, TO, ROLL, RESULT].some((each) => each.test(loosely(cell)));
}

/** A weight may be a share, such as 12.5% or 0.25. */
function weightIn(cell: string): number | undefined {
  return Number(/^(\d{1,6}(?:[.,]\d+)?) ?%?$/.exec(cell)?.[1]?.replace(",", ".")) || undefined;
}

function listedRows(
  headings: readonly string[],
  body: readonly GridRow[],
  isTable: boolean,
): WrittenRow[] | undefined {
  if (!isTable && !headings.some((heading) => RESULT.test(loosely(heading)))) return undefined;
  if (
    headings.some((heading) => ROLL.test(loosely(heading)) || diceAndTitle(heading).formula) &&
    headings.length > 1
  )
    return undefined;
  return body.map(({ cells }) => ({ text: textOf(cells) }));
}

function numberedRows(
  headings: readonly string[],
  body: readonly GridRow[],
  warnings: string[],
): WrittenRow[] | undefined {
  const under = (pattern: RegExp): number => headings.findIndex((heading) => pattern.test(loosely(heading)));
  const isRanges = (column: number): boolean => {
    const cells = body.flatMap(({ cells }) => cells[column] || []);
    return cells.filter((cell) => rangeIn(cell) || DATE.test(cell)).length * 2 > cells.length;
  };
  const [weightAt, fromAt, toAt] = [under(WEIGHT), under(FROM), under(TO)];
  const headedAt = headings.findIndex(
    (heading, at) => (ROLL.test(loosely(heading)) || diceAndTitle(heading).formula) && isRanges(at),
  );
  const leftmost = body[0]?.cells.findIndex(Boolean) ?? 0;
  const hasBounds = fromAt >= 0 && toAt >= 0;
  const weighed =
    !hasBounds &&
    headedAt < 0 &&
    weightAt >= 0 &&
    body.every(({ cells }) => !/\d[-–]\d/.test(cells[weightAt] ?? ""));
  const keyAt = hasBounds ? fromAt : headedAt >= 0 ? headedAt : leftmost;
  if (weighed) return weighedRows(body, weightAt, warnings);
  if (!isRanges(keyAt)) return undefined;
  // Books set a long table in two halves, side by side under the same headings.
  const halves = headings.flatMap((heading, at) =>
    at > keyAt && heading && heading === headings[keyAt] ? [at] : [],
  );
  const boundsUnheaded =
    !headings.length &&
    body.every(
      ({ cells }, at) => at === 0 || Number(cells[keyAt]) === Number(body[at - 1]?.cells[keyAt + 1]) + 1,
    ) &&
    isRanges(keyAt + 1) &&
    body.length > 1;
  const upperAt = hasBounds ? toAt : boundsUnheaded ? keyAt + 1 : -1;

  return [keyAt, ...halves].flatMap((start, half) =>
    body.flatMap(({ line, cells }): WrittenRow[] => {
      const isText = (at: number): boolean =>
        ![start, upperAt, weightAt].includes(at) &&
        at >= (half && start) &&
        at < (halves[half] ?? cells.length);
      const text = textOf(cells.filter((_, at) => isText(at)));
      const written = [cells[start], cells[upperAt]].filter(Boolean).join("-");
      if (DATE.test(written)) {
        throw new BadInput(
          `Row ${line}: the spreadsheet has turned a range into the date ${quoted(written)}. Format that column as text and type the range again.`,
        );
      }
      const range = cells[start] ? rangeIn(written) : undefined;
      if (range) return [{ ...range, text }];
      if (written || text)
        warnings.push(
          `row ${line} is left out, as ${quoted(cells[start] ? written : "")} is not a number or a range.`,
        );
      return [];
    }),
  );
}

function weighedRows(body: readonly GridRow[], weightAt: number, warnings: string[]): WrittenRow[] {
  const rows = body.flatMap(({ line, cells }) => {
    const weight = weightIn(cells[weightAt] ?? "");
    if (!weight)
      warnings.push(`row ${line} is left out, as ${quoted(cells[weightAt] ?? "")} is not a weight.`);
    return weight ? [{ weight, text: textOf(cells.toSpliced(weightAt, 1)) }] : [];
  });
  const isWholeAt = (scale: number): boolean =>
    rows.every(({ weight }) => Number.isInteger(Number((weight * scale).toFixed(6))));
  const scale = [1, 10, 100].find(isWholeAt) ?? 100;
  if (!isWholeAt(scale)) warnings.push("its weights are rounded to two decimal places.");
  return rows.map(({ weight, text }) => ({ weight: Math.max(1, Math.round(weight * scale)), text }));
}

/** Two dice thrown one after the other, each with a column. The first is often written once for all its rows. */
function pairedRows(headings: readonly string[], body: readonly GridRow[]): WrittenRow[] | undefined {
  if (headings.length < 3 || !headings.slice(0, 2).every((each) => diceAndTitle(each).formula))
    return undefined;
  const ways = (cell = ""): number => {
    const { from = 1, to = 0 } = rangeIn(cell) ?? {};
    return to - from + 1;
  };
  let first = "";
  const rows = body.map(({ cells }) => {
    first = cells[0] || first;
    return { weight: ways(first) * ways(cells[1]), text: textOf(cells.slice(2)) };
  });
  const sides = (heading = ""): number => Number(/d(\d+)/i.exec(heading)?.[1]);
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  return total === sides(headings[0]) * sides(headings[1]) ? rows : undefined;
}

function textOf(cells: readonly string[]): string {
  const [first = "", ...rest] = cells.filter(Boolean);
  return rest.length ? `${first}: ${rest.join("; ")}` : first;
}
