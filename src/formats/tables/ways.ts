import type { Range } from "../../games/common/tables/ranges.js";
import { type Grid, type GridRow, gridOf } from "../grid.js";
import { diceAndTitle } from "./drafts.js";
import { rangeIn } from "./written-range.js";

// Columns such as "Day" and "Night" each give the same results their own ranges, and so each is a table.

/** It says that a result cannot come up that way. */
const DASH = /^[-–—−]+$/;
/** Where one to four dice begin, or a d66. */
const STARTS = [Number.NEGATIVE_INFINITY, 1, 2, 3, 4, 11];

interface Way {
  readonly name: string;
  readonly formula: string | undefined;
  readonly rows: readonly (Range & { readonly cells: readonly string[] })[];
}

/** Each way's rows, with the cells that are their results. Nothing if there is only one. */
export function waysOfRolling(headings: readonly string[], body: readonly GridRow[]): Way[] | undefined {
  const rangesAt = (at: number): Range[] => body.flatMap(({ cells }) => rangeIn(cells[at] ?? "") ?? []);
  const hasDash = (at: number): boolean => body.some(({ cells }) => DASH.test(cells[at] ?? ""));
  const climbing = [...headings.keys()].filter((at) => {
    const ranges = rangesAt(at);
    const others = body.filter(({ cells }) => cells[at] && !DASH.test(cells[at])).length - ranges.length;
    return others < ranges.length && climbs(ranges);
  });
  // Single numbers may only be counts, unless all have dice over them or the first column leaves results out.
  const areAllDice = climbing.every((at) => diceAndTitle(headings[at] ?? "").formula);
  const keys = climbing.filter(
    (at) => areAllDice || hasDash(climbing[0] ?? 0) || rangesAt(at).some(({ from, to }) => from < to),
  );
  const hasEmptyWay = headings.some(
    (_, at) => at < (keys[0] ?? 0) && body.every(({ cells }) => DASH.test(cells[at] ?? "")),
  );
  if (keys.length < (hasEmptyWay ? 1 : 2) || keys.length === headings.length) return undefined;
  // Small tables are set side by side, each with its own results.
  const areApart = areAllDice && keys.every((at) => headings[at + 1] && !keys.includes(at + 1));
  const names = keys.map((at) => headings[areApart ? at + 1 : at] ?? "");
  // Under the same headings, they are the halves of one long table.
  if (new Set(names).size < names.length) return undefined;
  return keys.map((key, index) => {
    const isResult = (cell: string, at: number): boolean =>
      !DASH.test(cell) &&
      (areApart ? at > key && at < (keys[index + 1] ?? headings.length) : !keys.includes(at));
    return {
      name: names[index] ?? "",
      formula: diceAndTitle(headings[key] ?? "").formula,
      rows: body.flatMap(({ cells }) => {
        const range = rangeIn(cells[key] ?? "");
        return range ? [{ ...range, cells: cells.filter(isResult) }] : [];
      }),
    };
  });
}

/** Most begin past the end of the one before, which allows for a misprint but not for numbers appearing: 1-4, 2-8, 3-12. */
function climbs([first, ...rest]: readonly Range[]): boolean {
  const earlier = [first, ...rest];
  const overlaps = rest.filter(({ from }, at) => from <= (earlier[at]?.to ?? 0));
  return (
    STARTS.includes(first?.from ?? 0) &&
    rest.every(({ from }, at) => from > (earlier[at]?.from ?? 0)) &&
    overlaps.length * 2 <= rest.length
  );
}

/** A PDF's columns paste with only spaces between them. The line above the rows has a word for each way. */
export function spacedGrid(text: string): Grid | undefined {
  const lines = text.split("\n").map((line) => line.trim().split(/ +/));
  const leading = (words: readonly string[]): number =>
    words.findIndex((word) => !DASH.test(word) && !rangeIn(word));
  const first = lines.findIndex((words) => leading(words) > 1);
  const counts = lines.map(leading).filter((count) => count > 1);
  const count = Math.min(...counts);
  if (first < 1 || counts.length < 2 || (lines[first - 1]?.length ?? 0) <= count) return undefined;
  const grid = gridOf(
    lines.map((words, at) =>
      at === first - 1 || leading(words) >= count
        ? [...words.slice(0, count), words.slice(count).join(" ")]
        : [words.join(" ")],
    ),
  );
  const [top, ...body] = grid.rows.filter(({ cells }) => cells.length > 1);
  return waysOfRolling(top?.cells ?? [], body) && grid;
}
