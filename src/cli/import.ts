import { BadInput } from "../engine/errors.js";
import { LARGEST_FILE_MB, readFile } from "../formats/read.js";
import { ABILITIES, type Creature, type Reading, SAVES } from "../formats/reading.js";
import { rangeText } from "../games/common/tables/ranges.js";
import { readBytes } from "./files.js";
import { printJson } from "./print.js";

const ALWAYS_SHOWN = ["level", "cr", ...ABILITIES, ...SAVES];

export async function importCommand(file: string, { json }: { json?: boolean }): Promise<void> {
  const found = await readFile(readBytes(file, LARGEST_FILE_MB), file).catch((error) => {
    throw error instanceof BadInput ? new BadInput(`${file}: ${error.message}`) : error;
  });
  if (json) printJson({ ...found, characters: found.characters.map(flattened) });
  else printReading(found);
}

function flattened({ name, values, estimated = [], type, scale }: Creature): object {
  const shown = Object.fromEntries(ALWAYS_SHOWN.map((field) => [field, values[field] ?? null]));
  const missing = ALWAYS_SHOWN.filter((field) => values[field] === undefined);
  return { name, ...shown, ...values, ...shown, type, scale, missing, estimated };
}

function printReading({ kind, characters, tables, warnings }: Reading): void {
  console.log(`Read as ${kind}.`);
  for (const { name, values, estimated = [], type } of characters) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const cells = given.map(
      ([field, value]) => `${field} ${value ?? "none"}${estimated.includes(field) ? " (estimated)" : ""}`,
    );
    console.log(`\n${name}${type ? `, ${type}` : ""}\n  ${cells.join(", ")}`);
  }
  for (const { name, formula, rows } of tables) {
    console.log(`\n${name} (${formula})`);
    for (const row of rows) console.log(`  ${rangeText(row).padStart(7)}  ${row.text}`);
  }
  if (warnings.length) console.log(`\n${warnings.map((warning) => `Warning: ${warning}`).join("\n")}`);
}
