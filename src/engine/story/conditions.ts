import type { Campaign } from "../campaign.js";
import type { Character } from "../character.js";
import { BadInput, type Path, within } from "../errors.js";
import { findNamed, loosely } from "../input/lookup.js";
import { recordAt, withKnownNames } from "../input/record.js";
import { isRecord } from "../json.js";
import type { SheetValue } from "../mechanic.js";
import { quoted } from "../words.js";

type Plain = string | number | boolean | null;

interface Bounds {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** A value, any of several, or a range. */
export type Wanted = Plain | readonly Plain[] | Bounds;

/** What fields of a sheet must be. */
export type Test = Readonly<Record<string, Wanted>>;

export const QUANTIFIERS = ["anyone", "everyone", "nobody"] as const;

/** Tests, each under a quantifier or a character's name. All must hold. */
export type Condition = Readonly<Record<string, Test>>;

export function readCondition(path: Path, raw: unknown): Condition {
  return readEach(
    path,
    raw,
    'Name whom it is about: "anyone", "everyone", "nobody" or a character.',
    readTest,
  );
}

export function readTest(path: Path, raw: unknown): Test {
  return readEach(path, raw, "Name a field of the sheet, and what it must be.", readWanted);
}

function readEach<Value>(
  path: Path,
  raw: unknown,
  ifEmpty: string,
  read: (path: Path, raw: unknown) => Value,
): Record<string, Value> {
  const entries = Object.entries(recordAt(path, raw));
  if (!entries.length) throw new BadInput(ifEmpty, path);
  return Object.fromEntries(entries.map(([key, value]) => [key, read([...path, key], value)]));
}

function readWanted(path: Path, raw: unknown): Wanted {
  if (isRecord(raw)) {
    const bounds = within(path, () => withKnownNames(["atLeast", "atMost"], raw));
    return readEach(path, bounds, 'A range has "atLeast", "atMost" or both.', readBound);
  }
  const values = [raw].flat();
  if (values.some((each) => typeof each === "string" && !each.trim()))
    throw new BadInput(`Say what "${path.at(-1)}" must be.`, path);
  if (values.every((each) => each === null || typeof each !== "object")) return raw as Wanted;
  throw new BadInput(`Expected a value, a list of values or a range, not ${quoted(raw)}.`, path);
}

function readBound(path: Path, raw: unknown): number {
  const bound = numberIn(raw);
  if (Number.isFinite(bound)) return bound;
  throw new BadInput(`"${path.at(-1)}" must be a number, not ${quoted(raw)}.`, path);
}

/** NaN, if it is neither a number nor one written out. */
function numberIn(raw: unknown): number {
  if (typeof raw === "string" && raw.trim()) return Number(raw.replace(/[–−]/, "-"));
  return typeof raw === "number" ? raw : Number.NaN;
}

/** Which quantifier a condition's key is, if it is not a character's name. */
export function quantifierOf(key: string): (typeof QUANTIFIERS)[number] | undefined {
  return QUANTIFIERS.find((word) => word === loosely(key));
}

/** Whom a condition's key is about. A quantifier takes in those out of play, but not the GM's own. */
function subjectsOf(campaign: Campaign, key: string): Character[] {
  if (quantifierOf(key)) return campaign.characters.filter(({ statusInForce }) => !statusInForce.apart);
  return [findNamed(campaign.characters, key, "character", ({ name }) => [name])];
}

export function holds(campaign: Campaign, condition: Condition): boolean {
  return Object.entries(condition).every(([key, test]) =>
    within([key], () => {
      const [subjects, quantifier] = [subjectsOf(campaign, key), quantifierOf(key)];
      const passes = (character: Character): boolean => character.consult(fits, test);
      if (quantifier === "everyone") return subjects.every(passes);
      return subjects.some(passes) !== (quantifier === "nobody");
    }),
  );
}

export function fits(character: Character, test: Test): boolean {
  const { sheetFields, sheetWords } = character.campaign.rulebook;
  const fields = Object.entries(sheetFields);
  return Object.entries(test).every(([written, wanted]) =>
    within([written], () => {
      const [field, read] = findNamed(fields, written, "sheet field", ([name]) => [name]);
      const words = sheetWords.get(field);
      if (words && !isRecord(wanted))
        for (const word of [wanted].flat()) findNamed(words, word, `value of "${field}"`, (each) => [each]);
      return valuesOf(read(character)).some((value) => matches(value, wanted));
    }),
  );
}

/** A list, or a tally such as `disorders`, fits by what it holds. */
function valuesOf(value: SheetValue): readonly Plain[] {
  return isRecord(value) ? Object.keys(value) : [value].flat();
}

function matches(value: Plain, wanted: Wanted): boolean {
  if (Array.isArray(wanted)) return wanted.some((each) => matches(value, each));
  if (isRecord(wanted)) {
    const { atLeast = -Infinity, atMost = Infinity }: Bounds = wanted;
    if (typeof value === "number") return value >= atLeast && value <= atMost;
    if (value === null) return false;
    throw new BadInput(`A range needs a field that is a number, and this one is ${quoted(value)}.`);
  }
  const word = loosely(String(wanted));
  if (typeof value === "number" && word !== "null") {
    const number = numberIn(wanted);
    if (Number.isFinite(number)) return value === number;
    throw new BadInput(`This field is a number, so it is never ${quoted(wanted)}. Give a number or a range.`);
  }
  if (typeof value === "boolean") {
    if (/^(true|yes|false|no)$/.test(word)) return value === /^(true|yes)$/.test(word);
    throw new BadInput(`This field is yes or no, so it is never ${quoted(wanted)}.`);
  }
  return loosely(String(value)) === word;
}
