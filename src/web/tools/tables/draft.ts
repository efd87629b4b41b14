import { BadInput, parseFormula, quoted, type RandomTable, type TableRow } from "../../../engine/index.js";
import { rangeIn } from "../../../formats/tables/written-range.js";
import { formulaFor, rangeText, waysToRoll } from "../../../games/common/tables/ranges.js";

/** A table as it is being typed. */
export interface TableDraft {
  readonly name: string;
  /** Worked out from the rows, if blank. */
  readonly formula: string;
  readonly by: "ranges" | "weights";
  readonly rows: readonly DraftRow[];
}

export interface DraftRow {
  readonly key: number;
  /** Its range or its weight. Blank is the next number, or a weight of one. */
  readonly share: string;
  readonly text: string;
}

export function newRow({ rows }: Pick<TableDraft, "rows">): DraftRow {
  return { key: Math.max(0, ...rows.map(({ key }) => key)) + 1, share: "", text: "" };
}

export const NEW_TABLE: TableDraft = {
  name: "",
  formula: "",
  by: "ranges",
  rows: [1, 2, 3, 4].map((key) => ({ key, share: "", text: "" })),
};

export function draftOf({ name, formula, rows }: RandomTable): TableDraft {
  return {
    name,
    formula,
    by: "ranges",
    rows: rows.map((row, key) => ({ key, share: rangeText(row), text: row.text })),
  };
}

function isUsed({ share, text }: DraftRow): boolean {
  return Boolean(share.trim() || text.trim());
}

/** The rows in use, as typed and under their keys. Throws `BadInput`. */
export function rowsOf({ by, rows }: TableDraft): Map<number, TableRow> {
  let next = 1;
  const read = ({ share, text }: DraftRow): TableRow => {
    const written = share.trim();
    const weight = Number(written || 1);
    const isWeight = by === "weights" || !written;
    const range = isWeight ? { from: next, to: next + weight - 1 } : rangeIn(written);
    if (!range || !Number.isInteger(range.to - range.from) || range.from > range.to) {
      const wanted = isWeight ? "a weight, such as 1 or 3" : "a number or a range, such as 7 or 1-4";
      throw new BadInput(`${quoted(written)} is not ${wanted}.`);
    }
    next = range.to + 1;
    return { ...range, text: text.trim() };
  };
  return new Map(rows.filter(isUsed).map((row) => [row.key, read(row)]));
}

/** Throws `BadInput`. */
export function tableOf(draft: TableDraft): RandomTable {
  const rows = [...rowsOf(draft).values()];
  const formula = draft.formula.trim() || (rows.length ? formulaFor(rows) : "1d1");
  parseFormula(formula);
  return { name: draft.name.trim(), formula, rows };
}

/** Each row's chance, under its key. */
export function chancesOf(draft: TableDraft): Map<number, number> {
  const { formula, rows } = tableOf(draft);
  const [all = 1, ...ways] = waysToRoll(formula, [{ from: -Infinity, to: Infinity }, ...rows]);
  return new Map([...rowsOf(draft).keys()].map((key, index) => [key, (ways[index] ?? 0) / all]));
}

/** The same chances, written the other way. Throws `BadInput`. */
export function writtenBy(by: TableDraft["by"], draft: TableDraft): TableDraft {
  const { formula } = tableOf(draft);
  const read = rowsOf(draft);
  const shareOf = (row: TableRow): string =>
    by === "ranges" ? rangeText(row) : String(waysToRoll(formula, [row])[0] || 1);
  const rows = draft.rows.map((row) => {
    const used = read.get(row.key);
    return used ? { ...row, share: shareOf(used) } : row;
  });
  return { ...draft, by, formula: "", rows };
}

/** The table, if it is fit to be saved. Throws `BadInput`. */
export function finished(draft: TableDraft): RandomTable {
  const table = tableOf(draft);
  if (!table.name) throw new BadInput("Give the table a name.");
  const blank = table.rows.find(({ text }) => !text);
  if (blank) throw new BadInput(`${table.name}: ${rangeText(blank)} has no result.`);
  return table;
}
