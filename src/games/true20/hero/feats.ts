import { capitalised, idOf } from "../../../engine/index.js";
import type { Feat } from "./hero.js";

/** Feats whose subject may follow with no punctuation, as in `alternate-approach-int`. */
const TAKEN_FOR_SOMETHING = ["alternate-approach", "second-chance", "skill-focus", "ritual-knowledge"];

/** Splits at each separator that stands outside brackets. */
export function splitList(written: string, separator = /[,;]/): string[] {
  const items: string[] = [];
  let depth = 0;
  for (const piece of written.split(new RegExp(`(${separator.source}|[()[\\]])`))) {
    if (/^[([]$/.test(piece)) depth++;
    if (/^[)\]]$/.test(piece)) depth--;
    if (depth <= 0 && separator.test(piece)) items.push("");
    else items.push(`${items.pop() ?? ""}${piece}`);
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** `jaded`, `Second Chance (Sanity saves)`, `Skill Focus: Knowledge (art)`, `Challenge [Fast Feint]`. */
export function readFeat(written: string): Feat {
  const [, name, afterColon, inBrackets] = /^([^:([]+)(?::(.+)|[([](.+)[)\]])$/.exec(written.trim()) ?? [];
  if (name) return { id: idOf(name), of: (afterColon ?? inBrackets ?? "").trim() };
  const id = idOf(written);
  const head = TAKEN_FOR_SOMETHING.find((each) => id.startsWith(`${each}-`));
  return head ? { id: head, of: id.slice(head.length + 1).replaceAll("-", " ") } : { id };
}

/** `second-chance` as `Second Chance`. It suits powers and core abilities too. */
export function nameOf(id: string): string {
  return id
    .split("-")
    .map((word) => (/^(of|and|the)$/.test(word) ? word : capitalised(word)))
    .join(" ");
}

export function featName({ id, of }: Feat): string {
  return of ? `${nameOf(id)} (${of})` : nameOf(id);
}
