import { plainMinus } from "../../engine/index.js";
import type { Range } from "../../games/common/tables/ranges.js";
import { withoutMark } from "../footnotes.js";

const UP_TO = "(?:[<≤]=? ?|up to )";
const OR_MORE = String.raw`(?:\+| (?:or|and) (?:more|higher|above|over|greater|up)\b)`;
const OR_LESS = String.raw` (?:or|and) (?:less|lower|below|under|fewer)\b`;
const UPPER = String.raw`(?: ?(?:-{1,2}|to|\.\.\.?|…) ?[-+]?|,)\d{1,6}(?!\d|d\d)`;

export const RANGE = String.raw`(?:${UP_TO}|[>≥]=? ?)?-?\d{1,6}(?:${UPPER})?(?:${OR_MORE}|${OR_LESS})?`;
const WHOLE_RANGE = new RegExp(String.raw`^${RANGE}[.):%]?$|^\d{1,3}-$`, "i");
const OPEN_ABOVE = new RegExp(`^[>≥]|${OR_MORE}`, "i");
const OPEN_BELOW = new RegExp(`^${UP_TO}|${OR_LESS}|-$`, "i");

/** `7`, `01–40`, `96-00`, `20+`, `3 or less`, `6-`, `−1 to +1`, with or without a footnote's mark. An open end is infinite. */
export function rangeIn(written: string): Range | undefined {
  const text = plainMinus(withoutMark(written).normalize("NFKC"))
    .replace(/^\[(.*)\]$/, "$1")
    .replace(/(?<!\d)\+(?=\d)/g, "")
    .replace(/^(\d+)[.,]0$/, "$1")
    .replace(/(\d), (\d)/, "$1,$2");
  if (!WHOLE_RANGE.test(text)) return undefined;
  const [, first = "", second = first] = /(-?\d+)(?: ?(?:--?|to|\.+|…|,) ?(-?\d+))?/i.exec(text) ?? [];
  // On percentile dice 00 is 100, and on a d10 the 0 of "9-0" is 10.
  const to =
    /^00+$/.test(second) || (second === "0" && Number(first) > 0)
      ? 10 ** Math.max(first.length, second.length)
      : Number(second);
  const from = second === first ? to : Number(first);
  const step = /^[<>](?!=)/.test(text) ? 1 : 0;
  if (OPEN_ABOVE.test(text)) return { from: from + step, to: Number.POSITIVE_INFINITY };
  if (OPEN_BELOW.test(text)) return { from: Number.NEGATIVE_INFINITY, to: to - step };
  return { from, to };
}
