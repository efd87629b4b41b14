import { closest, distance } from "fastest-levenshtein";
import { BadInput } from "../errors.js";
import { idOf, listed, quoted } from "../words.js";

/** A name without its case, accents, spaces or punctuation. */
export function loosely(name: string): string {
  return idOf(name).replaceAll("-", "") || name;
}

/** The item that a person means by `raw`, or a complaint that suggests the nearest. */
export function findNamed<Item>(
  items: readonly Item[],
  raw: unknown,
  noun: string,
  namesOf: (item: Item) => readonly string[],
): Item {
  const wanted = typeof raw === "object" ? "" : String(raw).slice(0, 200);
  const exact = items.find((item) => namesOf(item).includes(wanted));
  if (exact !== undefined) return exact;
  const loose = loosely(wanted);
  const found = items.find((item) => namesOf(item).some((name) => loosely(name) === loose));
  if (found !== undefined) return found;
  const names = items.flatMap((item) => namesOf(item).slice(0, 1));
  throw new BadInput(`There is no ${noun} called ${quoted(raw)}.${hint(wanted, names)}`);
}

function hint(wanted: string, names: readonly string[]): string {
  if (!names.length) return "";
  const loose = names.map(loosely);
  const nearest = closest(loosely(wanted), loose);
  if (distance(loosely(wanted), nearest) <= Math.ceil(nearest.length / 3)) {
    return ` Did you mean "${names[loose.indexOf(nearest)]}"?`;
  }
  return names.length <= 12 ? ` Try ${listed(names, "or")}.` : "";
}
