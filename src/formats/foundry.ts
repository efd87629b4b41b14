import { type Document, isMap } from "yaml";
import { BadInput } from "../engine/index.js";
import { isRecord } from "../engine/json.js";
import { yamlDocumentsIn } from "../scenario/yaml-documents.js";
import { isFoundryActor, readFoundryActor } from "./characters/foundry-actor.js";
import { at, textAt } from "./json-path.js";
import { tidy } from "./plain-text.js";
import { merged, type Reading, warned } from "./reading.js";
import { isFoundryTable, readFoundryTable } from "./tables/foundry-table.js";
import { topFields } from "./top-fields.js";

const LARGEST_YAML = 2 * 1024 * 1024;

/** One JSON document, a list of them, or one to a line as in Foundry's old packs. */
export function documentsIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    // Copied from a page, it may be indented with spaces that JSON does not allow.
    if (tidy(text) !== text) return documentsIn(tidy(text));
    const lines = text.split("\n").filter((line) => line.trim());
    const isPack =
      lines.length > 1 && lines.every((line) => line.startsWith("{")) && lines[0]?.trim().endsWith("}");
    if (!isPack) throw broken(error, (offset = text.length) => text.slice(0, offset).split("\n").length);
    return lines.map((line, index) => {
      try {
        return JSON.parse(line);
      } catch (inLine) {
        throw broken(inLine, () => index + 1);
      }
    });
  }
}

function broken(error: unknown, lineAt: (offset?: number) => number): BadInput {
  const { message } = error as Error;
  const line = lineAt(Number(/position (\d+)/.exec(message)?.[1]) || undefined);
  return new BadInput(
    `This looks like JSON, but it is broken or cut short by line ${line}: ${message.slice(0, 120)}.`,
  );
}

/** Foundry's pack sources are often YAML. */
export function readFoundryYaml(text: string): Reading | undefined {
  if (text.length > LARGEST_YAML) return undefined;
  const fields = topFields(text, ["results", "abilities"]);
  const isDocument = fields.has("results") || isMap(fields.get("system") ?? fields.get("data"));
  if (!fields.has("name") || !isDocument) return undefined;
  const documents = yamlDocumentsIn(text).map(valueIn);
  return documents.some((each) => isFoundryTable(each) || isFoundryActor(each))
    ? readFoundry(documents)
    : undefined;
}

function valueIn(document: Document): unknown {
  try {
    if (document.errors[0]) throw document.errors[0];
    // This throws too, for an alias that leads nowhere or multiplies without end.
    return document.toJS();
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new BadInput(`This looks like Foundry's YAML, but it is broken: ${cause}`);
  }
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
    return warned(found, others ? [`Left out as neither actor nor table: ${others} of its documents.`] : []);
  }
  const [first] = documents;
  const fields = isRecord(first) ? Object.keys(first).slice(0, 8).join(", ").slice(0, 200) : "";
  throw new BadInput(
    `This is JSON, but not a Foundry actor (which has "abilities") or table (which has "name" and "results").${fields && ` It has: ${fields}.`}`,
  );
}
