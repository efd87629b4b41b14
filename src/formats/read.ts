import { BadInput, capitalised, loosely, quoted } from "../engine/index.js";
import { LARGEST_PARTY } from "../games/common/roster.js";
import { faultsOf } from "../games/common/tables/inserts.js";
import { MOST_TABLES } from "../games/common/tables/save.js";
import type { OwnColumns } from "./characters/headings.js";
import { readPartySheet } from "./characters/party-sheet.js";
import { assertNoBrokenStatBlock, readStatBlocks } from "./characters/stat-block.js";
import { decode } from "./decode.js";
import { documentsIn, readFoundry, readFoundryYaml } from "./foundry.js";
import { withoutFrontMatter } from "./front-matter.js";
import { assertFewCells, assertQuotesClosed, delimitedGrids, type Grid, withoutFootnotes } from "./grid.js";
import { markdownGrids } from "./markdown-grids.js";
import { tidy } from "./plain-text.js";
import { type Creature, merged, type Reading, warned } from "./reading.js";
import { readGridTable } from "./tables/grid-table.js";
import { readRoll20Commands } from "./tables/roll20.js";
import { isPlainlyATable, readTypedTables } from "./tables/typed-table.js";
import { spacedGrid } from "./tables/ways.js";
import { rangeIn } from "./tables/written-range.js";
import { workbookGrids } from "./workbook.js";

export const LARGEST_FILE_MB = 20;
const MOST_LINES = 50_000;
const LONGEST_LINE = 100_000;
const MOST_WARNINGS = 100;

/** With a comment or a code fence above it, JSON is broken, but it is still no table. */
const LIKE_JSON = /^\s*(?:\{|\[\s*[{\]]|(?:\/\/|\/\*|#|```).*\n[\s[]*\{\s*")/;

/** Files that people try, by their first bytes, and what to do instead. */
const UNREADABLE: readonly [string, string][] = [
  ["%PDF", "This is a PDF. Select the table or stat block in it, copy it and paste it."],
  ["\xD0\xCF\x11\xE0", "This is an old or password-protected Office file. Save it as xlsx or CSV."],
  ["SQLite format", "This is a database. If it is a campaign, import it on the home page."],
  ["{\\rtf", "This is a rich-text document. Copy its text and paste it."],
  ["\x89PNG", "This is a picture. Only text can be read."],
  ["\xFF\xD8\xFF", "This is a picture. Only text can be read."],
];

/** Works out what a file is and reads it. A table with no title of its own is called after the file. */
export async function readFile(bytes: Uint8Array, fileName = "", own?: OwnColumns): Promise<Reading> {
  if (bytes.length > LARGEST_FILE_MB * 1024 * 1024)
    throw new BadInput(`Too large. The limit is ${LARGEST_FILE_MB} MB.`);
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  const advice = UNREADABLE.find(([magic]) => opening.startsWith(magic))?.[1];
  if (advice) throw new BadInput(advice);
  const name =
    capitalised(
      fileName
        .replace(/^.*[\\/]|\.\w+$/g, "")
        .replace(/[-_]+/g, " ")
        .trim(),
    ) || undefined;
  if (!opening.startsWith("PK\x03\x04")) return readText(decode(bytes), name, own);
  const { sheets, warnings } = await workbookGrids(bytes);
  const found = readSheets(sheets, name ?? "New table", own);
  return checked(found && warned(found, warnings), sheets[0]?.rows[0]?.cells.join(", ") ?? "");
}

/** A sheet that cannot be read is only a warning, so long as another can be. */
function readSheets(sheets: readonly Grid[], name: string, own?: OwnColumns): Reading | undefined {
  const results = sheets.map((sheet) => {
    try {
      return readGrid(sheet, name, own);
    } catch (error) {
      if (error instanceof BadInput) return error;
      throw error;
    }
  });
  const readings = results.map((each) => (each instanceof BadInput ? undefined : each));
  // Spells have names and levels too, so beside a fuller party those alone make no characters.
  const isFull = ({ values }: Creature): boolean => Object.keys(values).some((field) => field !== "level");
  const hasParty = readings.some((each) => each?.characters.some(isFull));
  const kept = readings.map((each) =>
    !hasParty || each?.tables.length || each?.characters.some(isFull) ? each : undefined,
  );
  const found = merged(kept);
  const fault = results.find((each) => each instanceof BadInput);
  if (!found && fault) throw fault;
  const warnings = sheets.flatMap(({ title, rows }, at) => {
    const result = results[at];
    const cause = result instanceof BadInput ? result.message : "It seems to be neither a party nor a table.";
    return kept[at] || !rows.length
      ? []
      : `${title ? `The sheet “${title}”` : "A sheet"} is left out. ${cause}`;
  });
  return found && warned(found, warnings);
}

/** Works out what pasted text is and reads it. */
export function readText(pasted: string, name = "New table", own?: OwnColumns): Reading {
  if (pasted.split("\0", 9).length > 8) {
    throw new BadInput(
      "This is not text or a spreadsheet. From one of Foundry's pack folders, use Export Data instead.",
    );
  }
  if (LIKE_JSON.test(tidy(pasted.slice(0, 2000))))
    return checked(readFoundry(documentsIn(pasted.trim())), "");
  const lines = pasted.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    throw new BadInput(`Too long. The limit is ${MOST_LINES.toLocaleString("en")} lines.`);
  assertFewCells(pasted);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0)
    throw new BadInput(
      `Line ${long + 1} is too long. The limit is ${LONGEST_LINE.toLocaleString("en")} characters.`,
    );
  const whole = tidy(pasted);
  const text = withoutFrontMatter(whole);
  if (/^\s*<(!doctype|html|table|\?xml)/i.test(text))
    throw new BadInput("This is a web page or XML. Open it, copy the text you want and paste it.");
  const found =
    readRoll20Commands(text) ??
    readFoundryYaml(whole) ??
    readMarkdown(text, name, own) ??
    readDelimited(text, (grid) => readParty(grid, own)) ??
    (isPlainlyATable(text) ? undefined : readStatBlocks(text)) ??
    readDelimited(text, (grid, delimiter) =>
      isTabular(withoutFootnotes(grid), delimiter) ? readGridTable(grid, name) : undefined,
    ) ??
    readSpaced(text, name) ??
    readTypedTables(text, name);
  if (!found) assertNoBrokenStatBlock(text);
  if (!found && /^\W*(roll|range|\d?d[\d%]+)\b/i.test(text)) {
    throw new BadInput(
      "This looks like a table, but no rows with both a number and a result follow its headings.",
    );
  }
  return checked(found, text);
}

/** A table's results may be the names of abilities, which are not then headings. */
function readParty(grid: Grid, own?: OwnColumns): Reading | undefined {
  const body = grid.rows.filter(({ cells }) => rangeIn(cells[0] ?? ""));
  const isRolled =
    body.length > 1 && body.every(({ cells }) => !cells.slice(1).some((cell) => /^[+-]?\d+$/.test(cell)));
  return isRolled ? undefined : readPartySheet(grid, own);
}

function readGrid(grid: Grid, name: string, own?: OwnColumns): Reading | undefined {
  const asLines = (): string => grid.rows.map(({ cells }) => cells.join("\t")).join("\n");
  return (
    readParty(grid, own) ??
    readGridTable(grid, name) ??
    readStatBlocks(asLines()) ??
    readTypedTables(asLines(), grid.title ?? name)
  );
}

function readMarkdown(text: string, name: string, own?: OwnColumns): Reading | undefined {
  const grids = markdownGrids(text);
  if (!grids.length) return undefined;
  const hasDice = ({ rows }: Grid): boolean => /^`?dice:|^\d?d[\d%]+$/i.test(rows[0]?.cells[0] ?? "");
  // A monster's page has tables too, of its abilities or its ages, which are not for rolling on.
  const rolled = grids.filter(hasDice);
  const rolledLines = new Set(rolled.flatMap(({ rows }) => rows.map(({ line }) => line)));
  const creatures = readStatBlocks(
    text
      .split("\n")
      .filter((_, at) => !rolledLines.has(at + 1))
      .join("\n"),
  );
  const read = (grid: Grid & { readonly blockId?: string }): Reading | undefined =>
    readParty(grid, own) ?? readGridTable(grid, name, grids.length === 1 || grid.blockId !== undefined);
  return merged([creatures, ...(creatures ? rolled : grids).map(read)]);
}

function readSpaced(text: string, name: string): Reading | undefined {
  const grid = spacedGrid(text);
  return grid && readGridTable(grid, name);
}

function readDelimited(
  text: string,
  read: (grid: Grid, delimiter: string) => Reading | undefined,
): Reading | undefined {
  for (const grid of delimitedGrids(text)) {
    const found = read(grid, grid.delimiter);
    if (!found) continue;
    assertQuotesClosed(grid);
    return found;
  }
  return undefined;
}

/** Typed lines have commas and the odd tab too, but not the same number in every row. */
function isTabular({ rows }: Grid, delimiter: string): boolean {
  const body = rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => cells.length > 1),
    ),
  );
  const widths = new Set(body.map(({ cells }) => cells.length));
  return !widths.has(1) && (widths.size === 1 || delimiter !== ",");
}

function checked(found: Reading | undefined, text: string): Reading {
  if (!found) {
    const [first] = text.trim().split("\n", 1);
    if (!first) throw new BadInput("There is nothing in it.");
    throw new BadInput(
      `This is text that begins ${quoted(first)}, but it has no party's headings ("Name" and "Level" or abilities), no stat block, and no numbered or bulleted rows.`,
    );
  }
  const { characters, tables } = found;
  if (!characters.length && !tables.length)
    throw new BadInput(`This looks like ${found.kind}, but nothing in it can be used. ${found.warnings[0]}`);
  if (characters.length > LARGEST_PARTY)
    throw new BadInput(`It has ${characters.length} characters. The limit is ${LARGEST_PARTY}.`);
  if (tables.length > MOST_TABLES)
    throw new BadInput(`It has ${tables.length} tables. The limit is ${MOST_TABLES}.`);
  const warnings = [...found.warnings];
  const names = new Set(tables.map(({ name }) => loosely(name)));
  const named = { characters: toldApart(characters, warnings), tables: toldApart(tables, warnings) };
  warnings.push(
    ...named.tables.flatMap((table) =>
      faultsOf(table, (name) => names.has(loosely(name))).map((fault) => `${table.name}: ${fault}`),
    ),
  );
  const more =
    warnings.length > MOST_WARNINGS ? [`There are ${warnings.length - MOST_WARNINGS} more warnings.`] : [];
  return { ...found, ...named, warnings: [...warnings.slice(0, MOST_WARNINGS), ...more] };
}

/** A second of the same name would replace the first, so it is numbered. */
function toldApart<Item extends { readonly name: string }>(
  items: readonly Item[],
  warnings: string[],
): Item[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const count = (seen.get(loosely(item.name)) ?? 0) + 1;
    seen.set(loosely(item.name), count);
    if (count === 1) return item;
    warnings.push(`Another is also called “${item.name}”, so it is named “${item.name} (${count})”.`);
    return { ...item, name: `${item.name} (${count})` };
  });
}
