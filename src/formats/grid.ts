import Papa from "papaparse";
import { BadInput } from "../engine/index.js";
import { isLikeAFootnote } from "./footnotes.js";
import { LIKE_A_FORMULA, oneLine } from "./plain-text.js";

export const MOST_CELLS = 2_000_000;

/** Cells from a spreadsheet, a CSV file or a Markdown table. Empty rows are left out. */
export interface Grid {
  /** The sheet's name, or the heading above the table. */
  readonly title?: string | undefined;
  readonly rows: readonly GridRow[];
}

export interface GridRow {
  /** Its row in the spreadsheet, or its line in the text. */
  readonly line: number;
  readonly cells: readonly string[];
}

export function gridOf(rows: readonly (readonly string[])[], title?: string, firstLine = 1): Grid {
  const unmarked = (cell: string): string =>
    cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
  const all = rows.map((cells, index) => ({
    line: firstLine + index,
    cells: cells.map((cell) => cell && unmarked(oneLine(cell))),
  }));
  return { title, rows: all.filter(({ cells }) => cells.some(Boolean)) };
}

const SEPARATORS = ["\t", ";", ",", "|"];

export function assertFewCells(text: string): void {
  if (SEPARATORS.every((separator) => text.split(separator, MOST_CELLS + 1).length <= MOST_CELLS)) return;
  throw new BadInput(`Too many cells. The limit is ${MOST_CELLS.toLocaleString("en")}.`);
}

/** The text split by each separator that it has, since a title row or commas in prose would mislead a guess. */
export function* delimitedGrids(text: string): Generator<Grid & { delimiter: string; unclosed?: number }> {
  for (const delimiter of SEPARATORS.filter((each) => text.includes(each))) {
    const parsed = (csv: string): Papa.ParseResult<string[]> =>
      Papa.parse<string[]>(csv.replace(/^"?sep=.*/i, ""), { delimiter, newline: "\n" });
    const strict = parsed(text);
    // People type a space after the separator, which keeps a quotation mark from opening a cell.
    const isSpaced =
      delimiter !== "\t" && strict.data.some((cells) => cells.some((cell) => cell.startsWith(' "')));
    const { data, errors } = isSpaced ? parsed(text.replaceAll(`${delimiter} "`, `${delimiter}"`)) : strict;
    const unclosed = errors.find(({ type }) => type === "Quotes")?.row;
    // Pasted cells quote only what holds a line break, so a stray quotation mark there is plain text.
    if (unclosed === undefined || delimiter !== "\t") yield { ...gridOf(data), delimiter, unclosed };
    else yield { ...gridOf(text.split("\n").map((line) => line.split("\t"))), delimiter };
  }
}

/** Lines of one cell under a table of several are its footnotes. */
export function withoutFootnotes(grid: Grid): Grid & { readonly footnotes: readonly string[] } {
  const end = grid.rows.findLastIndex(({ cells }) => cells.filter(Boolean).length > 1) + 1;
  const below = grid.rows.slice(end).map(({ cells }) => cells.join(" ").trim());
  const areNotes = end > 1 && below.length < end && below.every(isLikeAFootnote);
  return areNotes ? { ...grid, rows: grid.rows.slice(0, end), footnotes: below } : { ...grid, footnotes: [] };
}

export function assertQuotesClosed({ unclosed }: { unclosed?: number }): void {
  if (unclosed === undefined) return;
  throw new BadInput(`This looks like CSV, but a quotation mark in row ${unclosed + 1} is not closed.`);
}
