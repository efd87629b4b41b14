import { type Campaign, findNamed, type RandomTable } from "../../engine/index.js";
import { tablesNamedIn } from "../../games/common/tables/inserts.js";
import { allTables, tableNamed } from "../../games/common/tables/shelf.js";
import { wordedTable } from "../../games/common/tables/wording.js";
import { type ExportedFile, fileStem } from "../exported-file.js";
import { asFoundryTable } from "./foundry-table.js";
import { asObsidianNote } from "./obsidian.js";
import { asRoll20Commands } from "./roll20.js";
import { seamless } from "./writing.js";

/** A table for another tool. Roll20's and Obsidian's files also hold the tables that it rolls on. */
export function tableFile(
  campaign: Campaign,
  tool: "foundry" | "roll20" | "obsidian",
  name: string,
  note?: string,
): ExportedFile {
  const tables = allTables(campaign).map((table) => wordedTable(campaign, table));
  const table = findNamed(tables, name, "table", (each) => [each.name]);
  const stem = fileStem(table.name, "table");
  if (tool === "foundry") return { name: `${stem}.json`, text: asFoundryTable(seamless(table)) };
  const needed = withInnerTables(table, tables).map(seamless);
  return tool === "roll20"
    ? { name: `${stem}.txt`, text: needed.map(asRoll20Commands).join("") }
    : { name: `${stem}.md`, text: asObsidianNote(needed, note ?? stem) };
}

function withInnerTables(table: RandomTable, tables: readonly RandomTable[]): RandomTable[] {
  const found = new Set([table]);
  for (const { rows } of found) {
    for (const name of rows.flatMap(({ text }) => tablesNamedIn(text)))
      found.add(tableNamed(tables, name) ?? table);
  }
  return [...found];
}
