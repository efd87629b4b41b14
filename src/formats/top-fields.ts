import { isMap, isScalar } from "yaml";
import { asTyped, loosely } from "../engine/index.js";
import { yamlDocumentsIn } from "../scenario/yaml-documents.js";
import { decode } from "./decode.js";
import { withoutFrontMatter } from "./front-matter.js";

/** No file that is known by its fields is longer. */
const LONGEST = 2 * 1024 * 1024;

/**
 * The fields at the top of YAML or JSON, as nodes, even if it is broken.
 * Text that lacks all of the `wanted` names is not parsed, since most is neither.
 */
export function topFields(text: string, wanted: readonly string[]): Map<string, unknown> {
  const head = text.slice(0, LONGEST);
  if (!new RegExp(`\\b(${wanted.join("|")})["']? *:`, "i").test(head)) return new Map();
  // Each field is parsed by itself, so that a fault in one does not hide the rest.
  const pieces = head.trimStart().startsWith("{") ? [head] : head.split(/^(?=["']?\w+["']? *:)/m);
  const pairs = pieces.flatMap((piece) => {
    const top = yamlDocumentsIn(piece)[0]?.contents;
    return isMap(top) ? top.items : [];
  });
  return new Map(pairs.map(({ key, value }) => [isScalar(key) ? loosely(String(key.value)) : "", value]));
}

/** The same for a file. A note's front matter is passed over, since it may name a game and a party too. */
export function fieldsOfFile(bytes: Uint8Array, wanted: readonly string[]): Map<string, unknown> {
  return topFields(withoutFrontMatter(asTyped(decode(bytes).slice(0, LONGEST))), wanted);
}
