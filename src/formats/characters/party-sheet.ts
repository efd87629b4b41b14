import { ABILITIES, BadInput, listed, quoted } from "../../engine/index.js";
import type { Grid, GridRow } from "../grid.js";
import { BASE_NUMBERS, type Creature, merged, type Reading, reading } from "../reading.js";
import { isTableHeading } from "../tables/grid-table.js";
import { type Column, columnUnder, MODIFIER_RANK, type OwnColumns } from "./headings.js";
import { alignmentIn, numberIn } from "./values.js";

/** How far down a sheet its headings may be. */
const MOST_TITLE_ROWS = 50;

/** What may stand over headings that run down the side. */
const CORNER = /^(stat(istic)?s?|attributes?|abilit(y|ies)|scores?|fields?)?$/i;

type Located = Column & { readonly index: number; readonly heading: string };

/** A party with a character to each row, or to each column. Nothing if the grid has no such headings. */
export function readPartySheet(grid: Grid, own?: OwnColumns): Reading | undefined {
  return readRows(grid.rows, "Row", own) ?? readRows(turned(grid.rows, own), "Column", own);
}

function readRows(rows: readonly GridRow[], unit: string, own?: OwnColumns): Reading | undefined {
  const first = rows.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }) => areHeadings(cells, own));
  if (first < 0) return undefined;
  // A second group, such as the hirelings, may have its own headings in another order.
  const starts = rows.flatMap(({ cells }, at) =>
    at === first || (!cells.some(numberIn) && areHeadings(cells, own)) ? [at] : [],
  );
  const found = merged(
    starts.map((start, index) => readGroup(rows.slice(start, starts[index + 1]), unit, own)),
  );
  if (!found || found.characters.length) return found;
  throw new BadInput(
    `This looks like a party, but nobody with a name and numbers follows its headings. ${found.warnings.at(-1) ?? ""}`.trim(),
  );
}

function readGroup([top, ...rows]: readonly GridRow[], unit: string, own?: OwnColumns): Reading {
  const headings = top?.cells ?? [];
  const columns = columnsOf(headings, own);
  const nameAt = columns.find(({ field }) => field === "name")?.index ?? unheadedNames(headings, columns);
  const unread = headings.filter((heading, at) => heading && !columns.some(({ index }) => index === at));
  const warnings = unread.length ? [`Not read: ${listed(unread.slice(0, 30).map(quoted))}.`] : [];
  const characters: Creature[] = [];
  for (const { line, cells } of rows) {
    const name = cells[nameAt] ?? "";
    const warn = (text: string): void => void warnings.push(`${unit} ${line}${name && `, ${name}`}: ${text}`);
    if (cells.slice(headings.length).some(Boolean)) {
      throw new BadInput(
        `${unit} ${line} of this party has more cells than there are headings. Put a name that holds the separator in quotation marks.`,
      );
    }
    const values = valuesIn(cells, columns, warn);
    if (!name) warn("it has no name, so it is left out.");
    else if (!Object.keys(values).length) warn("it has no numbers, so it is left out.");
    else if (/^(party )?(totals?|sum|average|avg\.?|mean):?$/i.test(name))
      warn("it sums up the others, so it is left out.");
    else characters.push({ name, values });
  }
  const scale = scaleOf(characters, columns);
  return reading("a party's spreadsheet", {
    characters: characters.map((each) => ({ ...each, scale })),
    warnings,
  });
}

/** For each field, the best of the columns that name it. */
function columnsOf(headings: readonly string[], own?: OwnColumns): Located[] {
  const best = new Map<string, Located>();
  for (const [index, heading] of headings.slice(0, 500).entries()) {
    const column = columnUnder(heading, own);
    if (column && column.rank < (best.get(column.field)?.rank ?? Number.POSITIVE_INFINITY)) {
      best.set(column.field, { ...column, index, heading });
    }
  }
  return [...best.values()];
}

/** An encounter table has dice, or also has "Monster" and "CR", so those alone do not make a party. */
function areHeadings(cells: readonly string[], own?: OwnColumns): boolean {
  if (/^(dice: ?)?\d?d[\d%]+$|^roll$/i.test(cells[0] ?? "")) return false;
  const columns = columnsOf(cells, own);
  const numbers = columns.filter(({ numeric, field }) => numeric && field !== "cr").length;
  const named = columns.find(({ field }) => field === "name");
  const hasBaseNumber = columns.some(({ field, isOwn }) => isOwn || BASE_NUMBERS.includes(field));
  return hasBaseNumber && numbers >= (named && !/monster|creature/i.test(named.heading) ? 1 : 3);
}

function unheadedNames(headings: readonly string[], columns: readonly Located[]): number {
  const before = Math.min(...columns.map(({ index }) => index)) - 1;
  if (before >= 0 && !headings[before]) return before;
  throw new BadInput('This looks like a party, but no column is headed "Name" or "Character".');
}

function valuesIn(
  cells: readonly string[],
  columns: readonly Located[],
  warn: (text: string) => void,
): Creature["values"] {
  const values: Record<string, Creature["values"][string]> = {};
  for (const column of columns) {
    const cell = cells[column.index];
    if (!cell || column.field === "name") continue;
    const value = valueIn(cell, column);
    if (value !== undefined) values[column.field] = value;
    else if (!/^class(es)?$/i.test(column.heading))
      warn(`${column.heading} cannot be ${quoted(cell)}, so it is left blank.`);
  }
  return values;
}

function valueIn(cell: string, { field, numeric, isOwn }: Column): Creature["values"][string] {
  if (field === "alignment") return alignmentIn(cell);
  if (!numeric) return cell;
  // A track is often written with its maximum: 45/99.
  if (isOwn && /^\d+ ?\/ ?\d+$/.test(cell)) return Number.parseInt(cell, 10);
  // AD&D's exceptional Strength, 18/76, is still 18.
  if (field === "str" && /^18 ?[/(] ?\d{2,3}%?\)?$/.test(cell)) return 18;
  if (field === "level" && /^\p{L}[^\d]* ?\d\d?([/,&+ ]+\p{L}[^\d]* ?\d\d?)*$/u.test(cell.slice(0, 120))) {
    return [...cell.matchAll(/\d+/g)].reduce((sum, [levels]) => sum + Number(levels), 0);
  }
  const value = numberIn(cell);
  return field === "cr" || value === null || (Number.isInteger(value) && !cell.includes("/"))
    ? value
    : undefined;
}

/** Nobody's scores average under 6, and nobody's bonuses average more. */
function scaleOf(characters: readonly Creature[], columns: readonly Located[]): Creature["scale"] {
  if (columns.some(({ field, rank }) => field === "wis" && rank === MODIFIER_RANK)) return "modifier";
  const abilities = characters
    .flatMap(({ values }) => ABILITIES.map((id) => values[id]))
    .filter((value) => typeof value === "number");
  if (!abilities.length) return undefined;
  return abilities.reduce((sum, value) => sum + value, 0) / abilities.length < 6 ? "modifier" : "score";
}

/** Rows as columns, if the headings run down the side. A stat block's labels also do, but none is a lone ability. */
function turned(rows: readonly GridRow[], own?: OwnColumns): GridRow[] {
  const top = rows.slice(0, 200);
  const sideAt = [0, 1].find((at) =>
    top.some(({ cells }) => {
      const column = columnUnder(cells[at] ?? "", own);
      return column?.isOwn || /^(wis|will|grit)$/.test(column?.field ?? "");
    }),
  );
  if (sideAt === undefined) return [];
  const body = top.slice(top.findIndex(({ cells }) => cells[sideAt + 1]));
  const width = Math.min(1000, Math.max(...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) => ({
    line: at + 1,
    cells: body.map(({ cells }) => cells[at] ?? ""),
  }));
  const [corner = "", ...names] = body[0]?.cells.slice(sideAt) ?? [];
  // The names run along the top, unless a row is headed for them.
  if (!body.some(({ cells }) => columnUnder(cells[sideAt] ?? "", own)?.field === "name")) {
    // A table's results may be abilities too.
    if (!CORNER.test(corner) || (sideAt > 0 && body[0]?.cells[0]) || names.some(isTableHeading)) return [];
    columns[sideAt]?.cells.splice(0, 1, "Name");
  }
  return columns.filter(({ cells }) => cells.some(Boolean));
}
