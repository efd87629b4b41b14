import Papa from "papaparse";
import { BadInput } from "../engine/index.js";
import { LIKE_A_FORMULA, oneLine, withoutMarkdown } from "./plain-text.js";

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

/** The text split by each separator that it has, since a title row or commas in prose would mislead a guess. */
export function* delimitedGrids(text: string): Generator<Grid & { delimiter: string; unclosed?: number }> {
  for (const delimiter of ["\t", ";", ",", "|"].filter((each) => text.includes(each))) {
    if (text.split(delimiter, MOST_CELLS + 1).length > MOST_CELLS)
      throw new BadInput(`Too many cells. The limit is ${MOST_CELLS.toLocaleString("en")}.`);
    const spaced = delimiter === "\t" ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, errors } = Papa.parse<string[]>(spaced.replace(/^"?sep=.*/i, ""), {
      delimiter,
      newline: "\n",
    });
    const unclosed = errors.find(({ type }) => type === "Quotes")?.row;
    // Pasted cells quote only what holds a line break, so a stray quotation mark there is plain text.
    if (unclosed === undefined || delimiter !== "\t") yield { ...gridOf(data), delimiter, unclosed };
    else yield { ...gridOf(text.split("\n").map((line) => line.split("\t"))), delimiter };
  }
}

export function assertQuotesClosed({ unclosed }: { unclosed?: number }): void {
  if (unclosed === undefined) return;
  throw new BadInput(`This looks like CSV, but a quotation mark in row ${unclosed + 1} is not closed.`);
}

const RULE = /^[\s>]*\|[\s|:-]*$|^[\s:-]*\|[\s|:-]*$/;

/** Each Markdown table, under the nearest heading or caption. */
export function markdownGrids(text: string): Grid[] {
  const lines = text.split("\n");
  const grids: Grid[] = [];
  let title: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const [line = "", below = ""] = [lines[at], lines[at + 1]];
    if (/^#{1,6} |^\*\*[^*]+\*\*\s*$|^Table:/.test(line)) title = oneLine(withoutMarkdown(line));
    if (!line.includes("|") || !below.includes("-") || !RULE.test(below)) continue;
    const start = at;
    while (lines[at]?.includes("|")) at++;
    const rows = lines.slice(start, at).map((row, index) => (index === 1 ? [] : markdownCells(row)));
    const blockId = /^\^([\w-]+)/.exec(lines[at] || lines[at + 1] || "")?.[1];
    grids.push(gridOf(rows, title ?? blockId?.replaceAll("-", " "), start + 1));
    title = undefined;
    at--;
  }
  return grids;
}

function markdownCells(row: string): string[] {
  const inner = row.trim().replace(/^(?:> ?)*\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => withoutMarkdown(` ${withRollers(cell)}`));
}

/** Obsidian's links are only words here, and its inline rollers become our `[[...]]`. */
function withRollers(cell: string): string {
  return cell.replace(/`dice:([^`]{1,300})`|\[\[([^[\]]{1,300})\]\]/g, (_, roller?: string, link = "") => {
    if (!roller) return link.split("|").at(-1);
    const table = /\^([\p{L}\d-]+)/u.exec(roller)?.[1]?.replaceAll("-", " ");
    return `[[${table ?? roller.split("\\|")[0]?.trim()}]]`;
  });
}
