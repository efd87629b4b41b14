import { plainMinus } from "../../engine/index.js";
import type { Range } from "../../games/common/tables/ranges.js";

export const RANGE = String.raw`(?:[<≤]=? ?)?-?\d{1,6}(?:(?: ?(?:-{1,2}|to|\.\.\.?|…) ?-?|,)\d{1,6}(?![\d]|d\d))?(?:\+| or (?:more|higher|less|lower))?`;
const WHOLE_RANGE = new RegExp(`^${RANGE}[.):%]?$`, "i");

/** `7`, `01–40`, `96-00`, `20+`, `3 or less`, `−1 to +1`, with or without a footnote's mark. An open end is infinite. */
export function rangeIn(written: string): Range | undefined {
  const text = plainMinus(written.replace(/(?<=\d) ?[¹²³⁴⁵*†‡]+$/, "").normalize("NFKC"))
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
  if (/\+|more|higher/i.test(text)) return { from, to: Number.POSITIVE_INFINITY };
  if (/[<≤]|less|lower/i.test(text))
    return { from: Number.NEGATIVE_INFINITY, to: /<[ \d]/.test(text) ? to - 1 : to };
  return { from, to };
}
