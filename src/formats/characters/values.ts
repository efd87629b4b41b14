import { loosely, plainMinus } from "../../engine/index.js";
import { ALIGNMENTS } from "../../games/common/alignment.js";
import { withoutMark } from "../footnotes.js";

export const CREATURE_TYPE =
  /\b(aberration|animal|construct|dragon|elemental|fey|giant|monstrous humanoid|humanoid|(?:magical|supernatural) beast|ooze|outsider|plant|undead|vermin)\b/i;

/** `7`, `+7`, `−1`, `7.0`, `1/2`, `½`, `7th`, `14 (+2)`. Null for a dash or "none". Undefined if it is no number. */
export function numberIn(written: string): number | null | undefined {
  const text = plainMinus(withoutMark(written).normalize("NFKC"))
    .replace("⁄", "/")
    .trim()
    // A spreadsheet's other ways with numbers: (1) and 1- are negative, and 7.00E+00 is 7.
    .replace(/^\((\d+)\)$|^(\d+)-$/, "-$1$2")
    .replace(/^-?\d(\.\d+)?e[+-]\d+$/i, (all) => String(Number(all)));
  if (/^(-+|none|n\/?a|nil|null|ø)$/i.test(text)) return null;
  const [, sign, digits, below] =
    /^([+-]?) ?(\d{1,4}(?:[.,]\d{1,2}0*|\.\d+)?|\.\d+)(?:\/(\d\d?))?(?:st|nd|rd|th| ?\([+-]?\d+\))?$/.exec(
      text,
    ) ?? [];
  const value = Number(digits?.replace(",", ".")) / Number(below ?? 1);
  return Number.isFinite(value) ? (sign === "-" ? 0 - value : value) : undefined;
}

/** `LE`, `tn`, `Usually lawful evil`. Nothing for `Any evil` and the like. */
export function alignmentIn(written: string): string | undefined {
  const words = loosely(written.replace(/\(.*|^\s*(always|usually|often|typically)\b/gi, ""));
  if (["tn", "nn", "neutralneutral", "trueneutral"].includes(words)) return "N";
  return ALIGNMENTS.find(({ id, label }) => words === loosely(id) || words === loosely(label))?.id;
}
