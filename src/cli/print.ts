import { isRecord } from "../engine/json.js";
import type { SheetValue } from "../engine/mechanic.js";
import type { Sheet } from "../engine/rulebook.js";

const WIDTH = 96;

export interface Output {
  readonly json?: boolean;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

function shown(value: SheetValue): string {
  if (Array.isArray(value)) return value.join(", ");
  if (isRecord(value)) return shown(Object.entries(value).map(([id, count]) => `${id} ×${count}`));
  return value === null || value === false ? "" : String(value);
}

/** Each character's fields that hold anything, wrapped. */
export function printSheets(party: Readonly<Record<string, Sheet>>): void {
  for (const [name, sheet] of Object.entries(party)) {
    const lines = [""];
    for (const [field, value] of Object.entries(sheet)) {
      const cell = shown(value) && `  ${field}: ${shown(value)}`;
      if (`${lines.at(-1)}${cell}`.length > WIDTH) lines.push(cell);
      else lines[lines.length - 1] += cell;
    }
    console.log(`\n${name}\n${lines.join("\n")}`);
  }
}
