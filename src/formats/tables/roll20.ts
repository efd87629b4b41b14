import type { RandomTable } from "../../engine/index.js";
import { type WrittenRow, waysToRoll } from "../../games/common/tables/ranges.js";
import { oneLine } from "../plain-text.js";
import { merged, type Reading } from "../reading.js";
import { tableFrom } from "./drafts.js";
import { withInserts } from "./writing.js";

/** The TableExport script's own escapes. */
const ESCAPES = new Map([
  ["[", "<%%91%%>"],
  ["]", "<%%93%%>"],
  ["--", "<%%-%%>"],
]);

/** The script does not unescape a table's name, and Roll20 rolls only a name without spaces. */
function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "Table";
}

/** Chat commands for the TableExport script, which has weights and no ranges. */
export function asRoll20Commands(table: RandomTable): string {
  const name = plainName(table.name);
  const weights = waysToRoll(table.formula, table.rows);
  const scale = Math.min(1, 1e9 / weights.reduce((sum, weight) => sum + weight, 0));
  const items = table.rows.flatMap(({ text }, index) => {
    const weight = weights[index] ?? 0;
    const item = withInserts(oneLine(text), {
      words: (words) => words.replace(/[<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
      dice: (dice) => `[[${dice}]]`,
      table: (other) => `[[1t[${plainName(other)}]]]`,
    })
      .replace(/\[|\]|--/g, (mark) => ESCAPES.get(mark) ?? mark)
      // Chat would expand these as an attribute, an ability, a query or a macro before the script saw them.
      .replace(/(?<=[@%?])\{|(?<=^| )#/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return weight > 0 ? [`!import-table-item --${name} --${item} --${Math.ceil(weight * scale)} --`] : [];
  });
  return `${[`!import-table --${name} --hide`, ...items].join("\n")}\n`;
}

export function readRoll20Commands(text: string): Reading | undefined {
  const tables = new Map<string, WrittenRow[]>();
  for (const line of text.split("\n").filter((each) => each.startsWith("!import-table-item"))) {
    const [, name = "", item = "", weight = ""] = oneLine(line).split(" --");
    const unescaped = [...ESCAPES]
      .reduce((words, [mark, escaped]) => words.replaceAll(escaped, mark), item)
      .replaceAll("[TABLEEXPORT:ESCAPE]", " --")
      .replace(/&#(35|60|62|123);/g, (_, code) => String.fromCharCode(Number(code)))
      .replace(/\[\[1?t\[([^[\]]{1,200})\]\]\]/g, "[[$1]]");
    if (!tables.has(name)) tables.set(name, []);
    tables.get(name)?.push({ weight: Math.max(1, Number.parseInt(weight, 10) || 1), text: unescaped });
  }
  return merged(
    [...tables].map(([name, rows]) => tableFrom("a Roll20 table", { name: name.replaceAll("-", " "), rows })),
  );
}
