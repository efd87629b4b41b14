import Papa from "papaparse";
import type { Campaign, Field } from "../engine/index.js";
import { isRecord } from "../engine/json.js";
import { characterEntries } from "../games/common/roster.js";
import { isCell } from "./characters/headings.js";
import { LIKE_A_FORMULA } from "./plain-text.js";

/** Excel reads a file as UTF-8 only if it opens with this. */
const BYTE_ORDER_MARK = "\uFEFF";

/** What was entered for each character, which imports back, and then what the rules have made of it. */
export function partyCsv(campaign: Campaign): string {
  const { mechanics, sheetFields } = campaign.rulebook;
  const entries = characterEntries(mechanics);
  const entered = Object.keys(entries.fields);
  const enteredCell = (name: string, value: unknown): string | number => {
    const hasParts = !isCell(entries.fields[name] as Field, campaign) && typeof value === "object";
    return hasParts ? (Object.keys(value ?? {}).length ? JSON.stringify(value) : "") : cellOf(value);
  };
  const derived = Object.keys(sheetFields);
  const data = campaign.characters.map((character) => {
    const [entry, sheet] = [entries.read(character), campaign.rulebook.sheetOf(character)];
    return [
      ...entered.map((name) => enteredCell(name, entry[name])),
      ...derived.map((name) => cellOf(sheet[name])),
    ];
  });
  const fields = [...entered, ...derived.map((name) => `${name} now`)];
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: LIKE_A_FORMULA })}\r\n`;
}

function cellOf(value: unknown): string | number {
  if (typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ");
  if (isRecord(value)) return cellOf(Object.entries(value).map(([id, count]) => `${id} ×${count}`));
  return value === null ? "none" : "";
}
