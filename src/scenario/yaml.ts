import { Document, isMap, isNode, isScalar, isSeq, LineCounter } from "yaml";
import { BadInput, type Path } from "../engine/errors.js";
import { loosely } from "../engine/input/lookup.js";
import { asTyped } from "../engine/words.js";
import type { Scenario } from "./scenario.js";
import { yamlDocumentsIn } from "./yaml-documents.js";

/** Parses YAML or JSON and hands it to `use`. Any complaint, from either, gains the file's name and the line. */
export function withScenario<Result>(
  name: string,
  text: string,
  use: (scenario: Scenario) => Result,
): Result {
  const lines = new LineCounter();
  const [document = new Document(null), second] = yamlDocumentsIn(asTyped(text), { lineCounter: lines });
  const complaint = (offset: number, cause: string): BadInput =>
    new BadInput(`${name}, line ${lines.linePos(offset).line}: ${cause}`);
  const [fault] = document.errors;
  if (fault) throw complaint(fault.pos[0], `${fault.message}.`);
  if (second) throw complaint(second.range[0], "A file holds one scenario, and a second starts here.");
  try {
    return use(valueIn(document));
  } catch (error) {
    throw error instanceof BadInput
      ? complaint(offsetOf(document.contents, error.path), error.message)
      : error;
  }
}

function valueIn(document: Document): Scenario {
  try {
    return document.toJS();
  } catch (error) {
    // An alias that leads nowhere, or that multiplies without end.
    throw new BadInput(`${(error as Error).message}.`);
  }
}

/** Where the value at `path` starts, or else the nearest thing around it. */
function offsetOf(node: unknown, [key, ...rest]: Path): number {
  const here = (isNode(node) && node.range?.[0]) || 0;
  if (isSeq(node) && typeof key === "number") return offsetOf(node.items[key], rest) || here;
  if (!isMap(node) || key === undefined) return here;
  const pair = node.items.find(
    (item) => isScalar(item.key) && loosely(String(item.key.value)) === loosely(String(key)),
  );
  return (pair && offsetOf(rest.length ? pair.value : pair.key, rest)) || here;
}
