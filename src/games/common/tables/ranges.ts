import { BadInput, listed, parseFormula, type RandomTable, type TableRow } from "../../../engine/index.js";

export type Range = Pick<TableRow, "from" | "to">;

/** A row as people write it: with a range, with a weight, or with neither, which is a weight of one. */
export interface WrittenRow {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly weight?: number | undefined;
  readonly text: string;
}

/** `7`, `1–40`, `−2 to 0`. */
export function rangeText({ from, to }: Range): string {
  return from === to ? `${from}` : `${from}${from < 0 ? " to " : "–"}${to}`;
}

/** Gives each row without a range the numbers that follow the row before, and puts the rows in order. */
export function withRanges(written: readonly WrittenRow[]): TableRow[] {
  let next = 1;
  const rows = written.map(({ from = next, weight = 1, to = from + weight - 1, text }) => {
    next = to + 1;
    return { from, to, text };
  });
  return rows.sort((a, b) => a.from - b.from || a.to - b.to);
}

const COMMON_DICE = [4, 6, 8, 10, 12, 20];

/** The dice that these rows seem written for: 1 to 20 is a d20, and 2 to 12 is 2d6. */
export function formulaFor(rows: readonly Range[]): string {
  const least = Math.min(...rows.map(({ from }) => from));
  const most = Math.max(1, ...rows.map(({ to }) => to));
  if (least < 1) return `1d${most - least + 1}${least - 1}`;
  return least <= 4 && COMMON_DICE.includes(most / least) ? `${least}d${most / least}` : `1d${most}`;
}

const MOST_TOTALS = 10_000;

/** For each range, the number of ways in which the dice can fall in it. */
export function waysToRoll(formula: string, ranges: readonly Range[]): number[] {
  const { dice, least, most } = parseFormula(formula);
  if (most - least > MOST_TOTALS)
    throw new BadInput(
      `${formula} has too many totals to weigh. The limit is ${MOST_TOTALS.toLocaleString("en")}.`,
    );
  const byTotal = dice.reduce(
    (ways, { sides }) => {
      let window = 0;
      return Array.from({ length: ways.length + sides - 1 }, (_, total) => {
        window += (ways[total] ?? 0) - (ways[total - sides] ?? 0);
        return window;
      });
    },
    [1],
  );
  return ranges.map(({ from, to }) =>
    byTotal
      .slice(Math.max(0, from - least), Math.max(0, to - least + 1))
      .reduce((sum, ways) => sum + ways, 0),
  );
}

/** The gaps and overlaps in a table, as sentences. */
export function rangeFaults({ formula, rows }: RandomTable): string[] {
  const { least, most } = parseFormula(formula);
  const gaps: Range[] = [];
  const overlaps: Range[] = [];
  let covered = Number.NEGATIVE_INFINITY;
  for (const { from, to } of rows.toSorted((a, b) => a.from - b.from)) {
    gaps.push({ from: Math.max(covered + 1, least), to: Math.min(from - 1, most) });
    overlaps.push({ from, to: Math.min(to, covered) });
    covered = Math.max(covered, to);
  }
  gaps.push({ from: Math.max(covered + 1, least), to: most });
  const beyond = rows.filter(({ from, to }) => to < least || from > most);
  return [
    ...naming(gaps, (which) => `No row covers ${which}. Such a roll takes the nearest row.`),
    ...naming(overlaps, (which) => `More than one row covers ${which}. Such a roll gives them all.`),
    ...naming(beyond, (which) => `${formula} cannot roll ${which} without a modifier.`),
  ];
}

const MOST_NAMED = 12;

function naming(ranges: readonly Range[], say: (which: string) => string): string[] {
  const names = [...new Set(ranges.filter(({ from, to }) => from <= to).map(rangeText))];
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return names.length ? [say(listed([...names.slice(0, MOST_NAMED), ...more]))] : [];
}

/** Every row that covers `total`, or else the nearest one, so that a roll is never blank. */
export function rowsAt(rows: readonly TableRow[], total: number): TableRow[] {
  const distance = ({ from, to }: Range): number => Math.max(0, from - total, total - to);
  const covering = rows.filter((row) => distance(row) === 0);
  return covering.length ? covering : rows.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
}
