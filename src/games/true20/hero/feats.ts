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

/** The skills that a feat was taken for: `Notice, Search`, or `Notice and Search`. */
export function skillsIn(detail: string): string[] {
  return splitList(detail, /,| and /);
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

export const CORE_ABILITIES: Readonly<Record<string, string>> = {
  Brave: "Conviction wipes away startled, spooked and scared.",
  "Common Sense": "The Narrator must give warning before this hero does something foolish. It costs nothing.",
  "Great Resolve": "Conviction counts the die of a Will save as 20, though not a natural one.",
  "Higher Guidance":
    "Conviction buys a true answer to one direct question, or is returned if the Narrator declines.",
  "Higher Purpose":
    "When the calling is at stake, Conviction grants two chosen feats or one chosen power for the scene.",
};
