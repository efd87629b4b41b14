import { parseFormula, type RandomTable, type TableRow } from "../../engine/index.js";
import { diceIn, INSERT } from "../../games/common/tables/inserts.js";
import { rowsAt } from "../../games/common/tables/ranges.js";
import { oneLine } from "../plain-text.js";

/** Keeps a user's words from acting as Markdown, or as HTML inside it. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|#~&$]|(?<=^\d{0,9})[-+.)=]/g, "\\$&");
}

type Writers = Record<"words" | "dice" | "table", (text: string) => string>;

/** A row's text with its words, its dice and its `[[tables]]` each written another tool's way. */
export function withInserts(text: string, write: Writers): string {
  let written = "";
  let end = 0;
  for (const { 0: all, 1: insert, 2: bare, index } of text.matchAll(INSERT)) {
    const dice = diceIn(insert ?? bare ?? "");
    written += write.words(text.slice(end, index));
    written += dice ? write.dice(dice.replaceAll("%", "100")) : write.table(insert ?? all);
    end = index + all.length;
  }
  return written + write.words(text.slice(end));
}

/** One row for each run of totals that read alike, so that another tool meets no gap and no overlap. */
export function seamless(table: RandomTable): RandomTable {
  const { least, most } = parseFormula(table.formula);
  const [first, last] = [
    Math.min(least, ...table.rows.map(({ from }) => from)),
    Math.max(most, ...table.rows.map(({ to }) => to)),
  ];
  const ends = table.rows.map(({ to }) => to).sort((a, b) => a - b);
  // A gap is shared between its neighbours, so the result can also change at its middle.
  const middles = table.rows.map(
    ({ from }) => Math.floor(((ends.findLast((to) => to < from) ?? from) + from) / 2) + 1,
  );
  const edges = [first, ...middles, ...table.rows.flatMap(({ from, to }) => [from, to + 1])];
  const starts = [...new Set(edges)].filter((total) => total <= last).sort((a, b) => a - b);
  const rows: TableRow[] = [];
  let previous: readonly TableRow[] = [];
  for (const [index, from] of starts.entries()) {
    const sources = rowsAt(table.rows, from);
    const isSame = sources.length === previous.length && sources.every((row, at) => row === previous[at]);
    const to = (starts[index + 1] ?? last + 1) - 1;
    rows.push({
      from: isSame ? (rows.pop()?.from ?? from) : from,
      to,
      text: sources.map(({ text }) => text).join("; "),
    });
    previous = sources;
  }
  return { ...table, rows };
}
