const MARK = "[*†‡⁰¹²³⁴-⁹]{1,4}";
const AFTER_A_NUMBER = new RegExp(String.raw`(?<=\d) ?${MARK}$`);
const NOTE = new RegExp(String.raw`^(?:(${MARK}):? ?\p{L}|(?:\d+ ?|[[(]\d\d?[\])] |Notes?: )\p{L}.*\s)`, "u");

/** A mark's digits, raised so that they are not read as part of the number before them. */
export function raised(digits: string): string {
  return digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

/** `14` for `14¹` or `14*`. */
export function withoutMark(number: string): string {
  return number.replace(AFTER_A_NUMBER, "");
}

export function isLikeAFootnote(line: string): boolean {
  return NOTE.test(line);
}

/** The mark that a footnote begins with, unless that is a plain number. */
export function markOf(line: string): string | undefined {
  return NOTE.exec(line)?.[1];
}
