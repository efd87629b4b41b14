import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { Parser } from "htmlparser2";
import readXlsx from "read-excel-file/universal";
import { BadInput } from "../engine/index.js";
import { type Grid, gridOf, MOST_CELLS } from "./grid.js";

const MOST_UNPACKED_MB = 50;
/** Small, so that one piece cannot expand far before the total is looked at. */
const PIECE = 8192;

/** The sheets of an xlsx file that its owner can see. */
export async function workbookGrids(bytes: Uint8Array): Promise<{ sheets: Grid[]; warnings: string[] }> {
  try {
    const files = await unpacked(bytes);
    if (!files["xl/workbook.xml"]) {
      const seemed = files["content.xml"]
        ? "an OpenDocument file"
        : "a zip archive with no whole workbook in it";
      throw new BadInput(`This is ${seemed}. Save the sheet as xlsx or CSV.`);
    }
    for (const [name, bytes] of Object.entries(files)) {
      if (!name.includes("worksheets/")) continue;
      const xml = filledCells(strFromU8(bytes, true));
      assertCompact(xml);
      files[name] = strToU8(xml, true);
    }
    // Packed again from what was measured, since an archive's own list of sizes can lie.
    const all = await readXlsx(zipSync(files, { level: 0 }));
    const hidden = hiddenSheets(strFromU8(files["xl/workbook.xml"]));
    const shown = (cell: unknown): string =>
      cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
    // A chart has a sheet of its own, with no data.
    const sheets = all
      .filter(({ sheet }) => !hidden.includes(sheet))
      .map(({ sheet, data }) =>
        gridOf(
          (data ?? []).map((row) => row.map(shown)),
          /^(sheet|tabelle|feuil|hoja) ?\d*$/i.test(sheet) ? undefined : sheet,
        ),
      );
    const failed = sheets
      .flatMap(({ rows }) => rows)
      .filter(({ cells }) => cells.some((cell) => FORMULA_ERROR.test(cell)));
    const warnings = [
      ...hidden.map((sheet) => `The sheet “${sheet}” is hidden, so it is left out.`),
      ...failed.slice(0, 10).map(({ line }) => `Row ${line} has a formula that fails in the spreadsheet.`),
    ];
    return { sheets, warnings };
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput(`This looks like an xlsx workbook, but it is damaged (${(error as Error).message}).`);
  }
}

const FORMULA_ERROR = /^#(REF!|N\/A|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)$/;

/** Without cells and rows that are only formatted. An error becomes its text, which the reader would drop. */
function filledCells(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?(?:c|dimension) [^<>]*\/>|<((?:\w+:)?c) [^<>]*><\/\1>/g, "")
    .replace(/<(?:\w+:)?row [^<>]*\/>|<((?:\w+:)?row) [^<>]*>\s*<\/\1>/g, "")
    .replaceAll(' t="e"', ' t="str"');
}

function hiddenSheets(workbook: string): string[] {
  const hidden: string[] = [];
  const onopentag = (tag: string, { name = "", state = "" }: Record<string, string>): void => {
    if (/(^|:)sheet$/.test(tag) && /hidden/i.test(state)) hidden.push(name);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(workbook);
  return hidden;
}

async function unpacked(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const files = new Map<string, Blob>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      if (size > MOST_UNPACKED_MB * 1024 * 1024) {
        throw new BadInput(`This archive expands past the limit of ${MOST_UNPACKED_MB} MB.`);
      }
      pieces.push(piece);
      if (isLast) files.set(file.name, new Blob(pieces));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE)
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  const whole = [...files].map(async ([name, blob]) => [name, new Uint8Array(await blob.arrayBuffer())]);
  return Object.fromEntries(await Promise.all(whole));
}

/** One cell in a far corner makes a tiny file into billions of empty cells. */
function assertCompact(xml: string): void {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row) [^<>]{0,200}?\br=["']([A-Z]*)(\d+)/g,
  )) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns <= MOST_CELLS) return;
  throw new BadInput(
    `A sheet spans ${rows} rows and ${columns} columns. The limit is ${MOST_CELLS.toLocaleString("en")} cells: copy the ones you need and paste them.`,
  );
}
