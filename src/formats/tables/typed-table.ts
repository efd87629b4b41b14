import { plainMinus, quoted } from "../../engine/index.js";
import type { Range, WrittenRow } from "../../games/common/tables/ranges.js";
import { markOf } from "../footnotes.js";
import { oneLine, withoutMarkdown } from "../plain-text.js";
import { merged, type Reading } from "../reading.js";
import { diceAndTitle, tableFrom } from "./drafts.js";
import { RANGE, rangeIn } from "./written-range.js";

const NUMBERED = new RegExp(
  String.raw`^(?:[-*•] )?[[(]?(${RANGE})(%? ?[.:)\]=|,;](?!\d)\s*|%? -+ |\s+|$|-(?=\p{L}))`,
  "iu",
);
const BULLET = /^[-*•] /;
const RULE = /^\s*([-*_=]\s*){3,}$/;
/** Obsidian's name for a list or a line. */
const BLOCK_ID = /(?:^| )\^[\w-]+$/;
const LONGEST_ROW = 5000;

interface Row extends Range {
  text: string;
}

interface Section {
  readonly headings: string[];
  readonly rows: Row[];
}

function numbered(line: string): (Row & { isMarked: boolean }) | undefined {
  const [lead = "", written = "", mark = ""] = NUMBERED.exec(plainMinus(line)) ?? [];
  const range = rangeIn(written);
  return range && { ...range, text: line.slice(lead.length), isMarked: mark.trim() !== "" };
}

function plainLines(text: string): string[] {
  return text
    .split("\n")
    .map((line) => (RULE.test(line) ? "" : oneLine(withoutMarkdown(line.replace(BLOCK_ID, "")))));
}

/** Whether most lines begin with a number, or are bullets under a die, so that whatever they say, they are a table. */
export function isPlainlyATable(text: string): boolean {
  const lines = plainLines(text.slice(0, 20_000)).filter(Boolean);
  const hasDie = diceAndTitle(lines[0] ?? "").formula;
  const rows = lines.filter((line) => numbered(line) || (hasDie && BULLET.test(line)));
  return lines.length > 1 && rows.length * 2 > lines.length;
}

/** Lines typed or pasted from a PDF, where a row may wrap and several tables may follow one another. */
export function readTypedTables(text: string, fallbackName: string): Reading | undefined {
  const lines = plainLines(text);
  const sections = sectionsOf(lines).filter(({ rows }) => rows.filter(({ text }) => text).length > 1);
  // Each heading of a note may have a list of its own.
  if (!sections.length)
    return merged(
      text.split(/^(?=#{1,6} )/m).map((part) => readList(plainLines(part).filter(Boolean), fallbackName)),
    );
  return merged(
    sections.map(({ headings, rows, left }) => draft(headings, unfolded(rows), fallbackName, left)),
  );
}

function sectionsOf(lines: readonly string[]): (Section & { left: string[] })[] {
  const sections: (Section & { left: string[] })[] = [];
  /** Unnumbered lines that do not carry a row on: the next table's headings, or else notes. */
  let loose: string[] = [];
  let afterGap = true;
  for (const line of lines) {
    const section = sections.at(-1);
    const last = section?.rows.at(-1);
    // "+1" carries on a run of signed rows. Anywhere else it begins "+1 sword".
    const isSigned = (section?.rows[0]?.from ?? 1) <= 0;
    const row = line ? numbered(isSigned ? line.replace(/^\+(?=\d)/, "") : line) : undefined;
    const mark = markOf(line);
    const isNote = row
      ? section && !afterGap && isFootnote(row, section, loose)
      : mark && section?.rows.some(({ text }) => text.includes(mark));
    if (isNote) loose.push(line);
    else if (row && !(last && !afterGap && !loose.length && carriesOn(row, last))) {
      const restarts =
        section &&
        last &&
        row.from <= (section.rows[0]?.from ?? 0) &&
        row.from < last.from &&
        (afterGap || loose.length > 0 || row.from === 1);
      if (!section || restarts) sections.push({ headings: loose, rows: [], left: [] });
      else section.left.push(...loose.slice(0, 5));
      sections.at(-1)?.rows.push({ from: row.from, to: row.to, text: row.text });
      loose = [];
    } else if (line && last && !loose.length && (!last.text || (!afterGap && isWrapped(line, last)))) {
      last.text = /\p{Ll}-$/u.test(last.text.slice(-2))
        ? last.text.slice(0, -1) + line
        : `${last.text} ${line}`.trim();
    } else if (line) loose.push(line);
    afterGap = !line;
  }
  sections.at(-1)?.left.push(...loose.slice(0, 5));
  return sections;
}

/** Hard under a table of ranges, a sentence numbered 1 is no new table. */
function isFootnote({ from, to, text }: Row, { rows }: Section, loose: readonly string[]): boolean {
  const follows = loose.length === from - 1 && loose.every((line) => numbered(line));
  return (
    from === to && follows && text.endsWith(".") && rows.some((row) => row.from < row.to && row.to > from)
  );
}

/** In "…within / 30 feet of the well", the second line starts with a number and is no row. */
function carriesOn(row: Row & { isMarked: boolean }, last: Row): boolean {
  const isMidSentence = !row.isMarked && /^\p{Ll}/u.test(row.text);
  const isNext = row.from === last.to + 1;
  return last.text ? !isNext && isMidSentence && !/^\p{Ll}/u.test(last.text) : !isNext || isMidSentence;
}

function isWrapped(line: string, last: Row): boolean {
  return last.text.length < LONGEST_ROW && !isHeading(line);
}

function isHeading(line: string): boolean {
  return line.length < 60 && /^(?:Table\b|1?d(?:\d+|%) \p{Lu})|^\p{Lu}.*\(\d?d(?:\d+|%)\):?$/u.test(line);
}

/** A table set in two columns pastes as "1 Rats 4 Bats", "2 Mist 5 Rain". */
function unfolded(rows: readonly Row[]): readonly Row[] {
  let next = (rows.at(-1)?.to ?? 0) + 1;
  const halves: Row[] = [];
  for (const row of rows) {
    const at = row.text.search(new RegExp(String.raw` 0*${next}\b`));
    const right = at > 0 ? numbered(row.text.slice(at + 1)) : undefined;
    if (!right?.text && row !== rows.at(-1)) return rows;
    halves.push(...(right ? [{ ...row, text: row.text.slice(0, at) }, right] : [row]));
    next = (right?.to ?? 0) + 1;
  }
  return rows.length > 2 ? halves : rows;
}

/** Unnumbered lines are a table only if they are bulleted, or their title names a die. */
function readList(lines: readonly string[], fallbackName: string): Reading | undefined {
  const bullets = lines.filter((line) => BULLET.test(line));
  const [title = "", ...rest] = lines;
  const items = bullets.length > 1 ? bullets : diceAndTitle(title).formula && title.length < 80 ? rest : [];
  if (items.length < 2 || areBareRanges(items)) return undefined;
  const name = (!BULLET.test(title) && diceAndTitle(title).title) || fallbackName;
  const warnings = ["its rows have no numbers, so each is equally likely."];
  return tableFrom("a table", {
    name,
    rows: items.map((line) => ({ text: line.replace(BULLET, "") })),
    warnings,
  });
}

/** "1-2", "3-6" is a table that has lost its results. "10", "50" may be the results, of a roll for coins. */
function areBareRanges(lines: readonly string[]): boolean {
  const ranges = lines.map(rangeIn);
  return ranges.every((range, at) => range && (at === 0 || range.from === (ranges[at - 1]?.to ?? 0) + 1));
}

function draft(
  headings: readonly string[],
  rows: readonly WrittenRow[],
  fallbackName: string,
  left: readonly string[],
): Reading {
  const read = headings
    .slice(-4)
    .filter((line) => line.length <= 100)
    .map(diceAndTitle);
  const name =
    read.find(({ title }) => title && !/^(roll[ ,])?(result|effect)s?$|\.$/i.test(title))?.title ??
    fallbackName;
  const warnings = left
    .slice(0, 10)
    .map(
      (line) =>
        `${quoted(line)} ${numbered(line) || markOf(line) ? "is taken for a footnote" : "has no number"}, so it is left out.`,
    );
  return tableFrom("a table", {
    name,
    formula: read.findLast(({ formula }) => formula)?.formula,
    // Markdown lets a list number every item 1.
    rows: rows.every(({ to }) => to === 1) ? rows.map(({ text }) => ({ text })) : rows,
    warnings,
  });
}
