import { isMap } from "yaml";
import { yamlDocumentsIn } from "../scenario/yaml-documents.js";

const YAML = /^---[ \t]*\n(?:(.{0,50000}?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
const TOML = /^\+\+\+\n.{0,50000}?\n\+\+\+(?:\n|$)/s;

/** A note's properties, as YAML, and the rest of it. Two rules with something else between them are not front matter. */
export function splitFrontMatter(note: string): { properties: string; body: string } {
  const [top = "", properties = ""] = YAML.exec(note) ?? TOML.exec(note) ?? [];
  if (properties && !isMap(yamlDocumentsIn(properties)[0]?.contents)) return { properties: "", body: note };
  // Its lines are kept, empty, so that a warning's line is the file's.
  return { properties, body: top.replace(/.+/g, "") + note.slice(top.length) };
}

/** All of it, if it is nothing but its properties. */
export function withoutFrontMatter(note: string): string {
  const { body } = splitFrontMatter(note);
  return body.trim() ? body : note;
}
