import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { BadInput } from "../engine/index.js";
import { type Grid, gridOf, MOST_CELLS } from "./grid.js";

const MOST_UNPACKED_MB = 50;
/** Small, so that one piece cannot expand far before the total is looked at. */
const PIECE = 8192;

/** The sheets of an xlsx file. */
export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const files = await unpacked(bytes);
    if (!files["xl/workbook.xml"]) {
      const seemed = files["content.xml"]
        ? "an OpenDocument file"
        : "a zip archive with no whole workbook in it";
      throw new BadInput(`This is ${seemed}. Save the sheet as xlsx or CSV.`);
    }
    for (const xml of Object.values(files)) assertCompact(strFromU8(xml, true));
    // Packed again from what was measured, since an archive's own list of sizes can lie.
    const sheets = await readXlsx(zipSync(files, { level: 0 }));
    const shown = (cell: unknown): string =>
      cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
    return sheets.map(({ sheet, data }) =>
      gridOf(
        data.map((row) => row.map(shown)),
        /^(sheet|tabelle|feuil|hoja) ?\d*$/i.test(sheet) ? undefined : sheet,
      ),
    );
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput(`This looks like an xlsx workbook, but it is damaged (${(error as Error).message}).`);
  }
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
