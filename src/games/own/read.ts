import { BadInput, within } from "../../engine/errors.js";
import { type Campaign, findNamed, flag, loosely, number, quoted, text, time } from "../../engine/index.js";
import { withKnownNames } from "../../engine/input/record.js";
import { isRecord } from "../../engine/json.js";
import { CONTENT_TAGS } from "../common/boundaries.js";
import { type Blank, blanksOf, LIMITS, type Piece, RULE_SET, VERBS } from "./grammar.js";
import type { RuleSet } from "./rule-set.js";

/** Single values are read without looking at a campaign. */
export const NOWHERE = undefined as unknown as Campaign;

const NAME = /^\p{L}[\p{L}\p{N}]*(?:[.-][\p{L}\p{N}]+)*$/u;

/** Checks the shape of a rule set, and gives it in its usual spelling. Compiling it checks what it means. */
export function readRuleSet(raw: unknown): RuleSet {
  if (!isRecord(raw)) {
    throw new BadInput('A rule set is a set of fields, such as "name", "tracks" and "actions".');
  }
  const { $schema: _, ...given } = raw;
  const set = readPiece(RULE_SET, given, 0);
  if (JSON.stringify(set).length > LIMITS.characters) {
    throw new BadInput(`This rule set is too long. The limit is ${LIMITS.characters} characters.`);
  }
  return set as unknown as RuleSet;
}

function isLeftOut(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  return typeof value === "string" ? !value.trim() : Array.isArray(value) && !value.length;
}

function readPiece(piece: Piece, raw: unknown, depth: number): Record<string, unknown> {
  const given = withKnownNames(Object.keys(piece), raw);
  return Object.fromEntries(
    Object.entries(piece).flatMap(([key, blank]) => {
      if (!isLeftOut(given[key]))
        return [[key, within([key], () => readBlank(blank, key, given[key], depth))]];
      if (blank.required) throw new BadInput(`"${key}" is missing.`, [key]);
      return [];
    }),
  );
}

function readBlank(blank: Blank, key: string, raw: unknown, depth: number): unknown {
  const label = `"${key}"`;
  const line = (value: unknown): string => text({ label }).read(value, NOWHERE);
  const among = (options: readonly string[], value: unknown): string =>
    findNamed(options, value, `choice for ${label}`, (option) => [option]);
  const words = typeof raw === "string" ? raw.split(",") : raw;
  switch (blank.kind) {
    case "pieces":
      return readEach(raw, label, (item) => readPiece(blank.of, item, depth));
    case "steps":
      return readEach(raw, label, (item) => readStep(item, depth + 1));
    case "lines":
      return readEach(words, label, line).filter(Boolean);
    case "tags":
      return readEach(words, label, (tag) => among(CONTENT_TAGS, tag));
    case "choice":
      return among(blank.options, raw);
    case "number":
      return number({ label, min: -LIMITS.value, max: LIMITS.value }).read(raw, NOWHERE);
    case "flag":
      return flag({ label }).read(raw, NOWHERE);
    case "time":
      return time({ label }).read(raw, NOWHERE);
    case "prose":
      return text({ label, long: true }).read(raw, NOWHERE);
    case "name":
      return readName(line(raw));
    case "amount":
      return /^-?\d{1,9}$/.test(line(raw)) ? Number(raw) + 0 : line(raw);
    default:
      return line(raw);
  }
}

function readName(name: string): string {
  if (NAME.test(name) && !/^d\d+$/i.test(name) && name.length <= 40 && !(name in Object.prototype))
    return name;
  throw new BadInput(
    `${quoted(name)} cannot be a name. Use one word of up to 40 letters, or several with hyphens: "blood-debt".`,
  );
}

function readEach<Item>(raw: unknown, label: string, read: (item: unknown) => Item): Item[] {
  const items: unknown[] = Array.isArray(raw) ? raw : [raw];
  if (items.length > LIMITS.items) {
    throw new BadInput(`${label} has ${items.length} items. The limit is ${LIMITS.items}.`);
  }
  return items.map((item, index) => within([index], () => read(item)));
}

function readStep(raw: unknown, depth: number): Record<string, unknown> {
  if (depth > LIMITS.nesting) throw new BadInput(`Steps can be nested only ${LIMITS.nesting} deep.`);
  if (!isRecord(raw)) throw new BadInput(`${quoted(raw)} is not a step. One looks like "gain: stress".`);
  const keys = Object.keys(raw);
  const verb =
    VERBS.find((each) => keys.some((key) => loosely(key) === each)) ??
    findNamed(VERBS, keys[0] ?? "", "step", (each) => [each]);
  return readPiece(blanksOf(verb), raw, depth);
}
