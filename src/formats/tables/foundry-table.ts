import type { RandomTable } from "../../engine/index.js";
import { escapeHtml } from "../../engine/words.js";
import { diceIn } from "../../games/common/tables/inserts.js";
import type { WrittenRow } from "../../games/common/tables/ranges.js";
import { at, listAt, numberAt, textAt } from "../json-path.js";
import { oneLine, withoutHtml } from "../plain-text.js";
import { type Reading, reading } from "../reading.js";
import { tableFrom } from "./drafts.js";
import { withInserts } from "./writing.js";

const DOCUMENT_ID = /^(?=.+[A-Z\d])[A-Za-z\d]{16}$/;

const UNNAMED_LINK = "(a link in Foundry)";

export function isFoundryTable(document: unknown): boolean {
  return Array.isArray(at(document, "results")) && at(document, "name") !== undefined;
}

/** A RollTable from any version of Foundry. */
export function readFoundryTable(table: unknown): Reading {
  const name = oneLine(textAt(table, "name")) || "Unnamed";
  const results = listAt(table, "results");
  if (results.some((result) => typeof result === "string" && DOCUMENT_ID.test(result))) {
    const warning = `${name}: its rows are kept in other files. In Foundry, right-click the table and choose Export Data.`;
    return reading("a Foundry table", { warnings: [warning] });
  }
  const rows = results.map((result): WrittenRow => {
    if (typeof result === "string") return { text: plain(result) };
    const [from, to] = listAt(result, "range")
      .filter((bound) => /^-?\d+$/.test(typeof bound === "object" ? "" : String(bound)))
      .map(Number);
    const weight = Math.max(1, Math.round(numberAt(result, "weight") ?? 1));
    return from === undefined
      ? { weight, text: textOf(result) }
      : { from, to: to ?? from, text: textOf(result) };
  });
  const warnings = rows.some(({ text }) => text.includes(UNNAMED_LINK))
    ? [`a link has an id and no name, so it reads “${UNNAMED_LINK}”.`]
    : [];
  return tableFrom("a Foundry table", { name, formula: textAt(table, "formula"), rows, warnings });
}

/** Before version 13 a result has `text`. Since then it has a `name`, a `description`, or both. */
function textOf(result: unknown): string {
  const parts = ["name", "description", "text"].map((key) => plain(textAt(result, key)));
  const [first, ...rest] = new Set(parts.filter(Boolean));
  const isText = ["0", "text"].includes(textAt(result, "type"));
  return [first && !isText && linksToTable(result) ? `[[${first}]]` : first, ...rest].join(": ");
}

/** Before version 13 a link into a pack does not say what the pack holds, so its name must. */
function linksToTable(result: unknown): boolean {
  const uuid = textAt(result, "documentUuid");
  const collection = textAt(result, "documentCollection") || textAt(result, "collection");
  return uuid
    ? /\bRollTable\./.test(uuid)
    : /(^|[-_.]|roll)tables?($|[-_])/i.test(collection.split(".").at(-1) ?? "");
}

/** Links become their labels, and inline rolls and links to tables become our `[[...]]`. */
function plain(html: string): string {
  const text = html
    .replace(
      /\[\[(?:\/\w+ )?((?:[^[\]]|\[[^[\]]{0,50}\]){1,200})\]\](?:\{([^{}]{0,200})\})?/g,
      (_, roll: string, label?: string) => {
        const formula = roll.replace(/#.*|\[.*?\]/g, "").trim();
        return diceIn(formula) ? `[[${diceIn(formula)}]]` : (label ?? formula);
      },
    )
    .replace(
      /(?:@|&(?:amp;)?)(\w{1,20})\[((?:[^[\]]|\[[^[\]]{0,50}\]){1,300})\](?:\{([^{}]{0,200})\})?/g,
      (_, kind: string, target: string, label?: string) => {
        const words =
          label ??
          target
            .replace(/[[\]|]/g, " ")
            .split(".")
            .at(-1) ??
          "";
        // An embedded document's id may have options after it.
        if (DOCUMENT_ID.test(label ?? words.split(/[ #]/)[0] ?? "")) return UNNAMED_LINK;
        return /\bRollTable\b/.test(`${kind} ${target}`) ? `[[${words}]]` : words;
      },
    );
  return oneLine(withoutHtml(text));
}

/** Version 12 reads `text`, and later versions read `description`. */
export function asFoundryTable({ name, formula, rows }: RandomTable): string {
  const results = rows.map(({ from, to, text }) => {
    const html = withInserts(text, {
      words: escapeHtml,
      dice: (dice) => `[[${dice}]]`,
      table: (other) => `@RollTable[${escapeHtml(other)}]`,
    });
    return {
      type: "text",
      text: html,
      description: html,
      range: [from, to],
      weight: to - from + 1,
      drawn: false,
    };
  });
  const table = {
    // Foundry puts a name into its chat as it stands.
    name: name.replaceAll("<", "‹").replaceAll(">", "›"),
    description: "",
    formula: formula.replace("%", "100"),
    replacement: true,
    displayRoll: true,
    results,
  };
  return `${JSON.stringify(table, null, 2)}\n`;
}
