import { BadInput } from "../engine/index.js";
import { isRecord } from "../engine/json.js";
import { isFoundryActor, readFoundryActor } from "./characters/foundry-actor.js";
import { at, textAt } from "./json-path.js";
import { merged, type Reading } from "./reading.js";
import { isFoundryTable, readFoundryTable } from "./tables/foundry-table.js";

/** One JSON document, a list of them, or one to a line as in Foundry's old packs. */
export function documentsIn(text: string): unknown[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const isPack = lines.length > 1 && lines.every((line) => line.startsWith("{"));
  return (isPack ? lines : [text]).flatMap((json, index) => {
    try {
      return JSON.parse(json);
    } catch (error) {
      const { message } = error as Error;
      const offset = Number(/position (\d+)/.exec(message)?.[1] ?? json.length);
      const line = isPack ? index + 1 : json.slice(0, offset).split("\n").length;
      throw new BadInput(
        `This looks like JSON, but it is broken or cut short by line ${line}: ${message.slice(0, 120)}.`,
      );
    }
  });
}

export function readFoundry(all: readonly unknown[]): Reading {
  // A pack is a log: a later line with the same id replaces or deletes an earlier one.
  const latest = new Map(all.map((document, index) => [textAt(document, "_id") || index, document]));
  const documents = [...latest.values()].filter((document) => !at(document, "$$deleted"));
  const readings = documents.map((document) => {
    if (isFoundryTable(document)) return readFoundryTable(document);
    return isFoundryActor(document) ? readFoundryActor(document) : undefined;
  });
  const found = merged(readings);
  if (found) {
    const others = readings.filter((each) => !each).length;
    return others
      ? {
          ...found,
          warnings: [...found.warnings, `Left out as neither actor nor table: ${others} of its documents.`],
        }
      : found;
  }
  const [first] = documents;
  const fields = isRecord(first) ? Object.keys(first).slice(0, 8).join(", ").slice(0, 200) : "";
  throw new BadInput(
    `This is JSON, but not a Foundry actor (which has "abilities") or table (which has "name" and "results").${fields && ` It has: ${fields}.`}`,
  );
}
