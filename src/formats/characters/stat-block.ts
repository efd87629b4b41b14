import { ABILITIES, BadInput, listed, plainMinus, quoted } from "../../engine/index.js";
import { withoutMarkdown } from "../plain-text.js";
import { type Creature, type Reading, reading, SAVES } from "../reading.js";
import { readAdndLines } from "./adnd-line.js";
import {
  abilitiesIn,
  alignmentOf,
  levelIn,
  RATING,
  RATING_LABEL,
  ratingIn,
  SIZE,
  savesIn,
  typeIn,
} from "./stat-lines.js";
import { CREATURE_TYPE } from "./values.js";

/** `Vampire CR 9`, which a web page may copy with no space, or True20's `Vampire (Level 9)`. */
const TITLE = new RegExp(
  String.raw`^([^:;]{1,100}?)(?:[\s,:([-]{1,9}|(?=CR \d))(?:${RATING_LABEL} ?(?:${RATING})(?: ?/ ?MR \d+)?[)\]]?(?:[\s,•(]{1,9}(?:XP [\d,]+|[\d,]+ XP)\)?)?|(?<=\()Level \d+\))$`,
  "i",
);
/** The older books' paragraph: `Ghouls (3): CR 1; Medium undead; HD 2d12`. */
const RUN_IN = new RegExp(`^(?:(.{1,200}?)[:;,]? )?CR:? ?(?:${RATING}) ?;`);
const SIZE_LINE = new RegExp(String.raw`^\t?(?:Size/Type:?\s*)?(?:${SIZE}) ${CREATURE_TYPE.source}`, "i");
const ALIGNMENT_LINE = new RegExp(`^(?:[LNC][GNE]|N) (?:${SIZE}) `, "i");
const HIT_DICE = /^Hit Dice ?:?\s?[\d¼½]/i;
/** What stands between a name and the numbers. */
const NOT_A_NAME = /^(?:XP|CR) |^(?:fe)?male |^[\p{L}/ .]{2,24}:|\p{L} \d\d?(?: \(.*\))?$|[.!]$/iu;
/** Other tools sign what they make, and books cite a page, often where a name would be. */
const CREDIT =
  /^(?:sources?\b|(?:made|created|generated|built|exported|printed|converted|posted) (?:with|by|using|on|from|in)\b|©|copyright\b|https?:)/i;
/** The same in other words, which might also be a creature's name. */
const LIKE_A_CREDIT =
  /(?:^|\s)by\s|\b(?:pp?g?\.|page) ?\d|\p{L} \d{3}$|\bwww\.|\bOGL\b|open game|licen[cs]e|trademark|[®™]/iu;
const LONGEST_BLOCK = 150;

interface Block {
  readonly name: string | undefined;
  readonly lines: readonly string[];
}

/** The stat blocks in pasted text: 3.5 in either layout, Pathfinder, True20 or AD&D. */
export function readStatBlocks(text: string): Reading | undefined {
  const lines = text
    .split("\n")
    .map(plainLine)
    .filter((line) => /[\p{L}\d]/u.test(line) && (!CREDIT.test(line) || TITLE.test(line)));
  const blocks = blocksIn(lines).filter(hasNumbers);
  if (!blocks.length) {
    const adnd = readAdndLines(lines);
    if (adnd) return adnd;
    blocks.push(
      ...[
        {
          name: lines[0]?.replace(/^(character )?name:/i, "").split(/[:;(]/)[0],
          lines: lines.slice(0, LONGEST_BLOCK),
        },
      ].filter(hasNumbers),
    );
  }
  if (!blocks.length) return undefined;
  const characters = blocks.map(creatureIn);
  const [top = "", second] = lines;
  const isUnsure =
    isLikeAName(top) && !LIKE_A_CREDIT.test(top) && second === characters[0]?.name && second !== top;
  const doubts = isUnsure ? [`${quoted(second)} is taken for the name, and not ${quoted(top)}.`] : [];
  return reading("a stat block", { characters, warnings: [...doubts, ...characters.flatMap(lacks)] });
}

/** Explains text that has a stat block's labels and none of its numbers. */
export function assertNoBrokenStatBlock(text: string): void {
  if (!/^\W{0,4}(Hit Dice|Armor Class|Init(iative)?|hp \d|Challenge)\b| CR \d/im.test(text)) return;
  throw new BadInput(
    'This looks like part of a stat block, but it has no abilities ("Str 12, Dex 14…") and no saves. Paste all of it.',
  );
}

/** A Markdown table's cells are parted by tabs, as a web page's are when copied. */
function plainLine(line: string): string {
  const cells = line
    .slice(0, 5000)
    .trim()
    .replace(/^\||\|$/g, "")
    .replaceAll("|", "\t");
  return plainMinus(withoutMarkdown(cells))
    .replaceAll("⁄", "/")
    .replace(/ +/g, " ")
    .replace(/ ?\t ?/g, "\t")
    .trim();
}

function blocksIn(lines: readonly string[]): Block[] {
  const starts: { at: number; name: string | undefined }[] = [];
  for (const [at, line] of lines.entries()) {
    const title = TITLE.exec(line)?.[1];
    const runIn = RUN_IN.exec(line);
    const opensUntitled =
      runIn || HIT_DICE.test(line) || ALIGNMENT_LINE.test(line) || /^Type:? \d+\w\w[- ]level/i.test(line);
    const previous = starts.at(-1)?.at;
    // The lines just under a title belong to it, unless its numbers are already complete.
    const isUnderTitle =
      previous !== undefined &&
      at - previous < 10 &&
      !hasNumbers({ name: "", lines: lines.slice(previous, at) });
    const lead = runIn?.[1]?.split(/[:;(]|, (?=\p{Ll}|Male|Female)/u)[0];
    if (title) starts.push({ at, name: title });
    else if (!opensUntitled || isUnderTitle) continue;
    else starts.push(lead && !/\b(fe)?male\b/i.test(lead) ? { at, name: lead } : nameAbove(lines, at));
  }
  return starts.flatMap(({ at, name }, index) => {
    const end = Math.min(starts[index + 1]?.at ?? lines.length, at + LONGEST_BLOCK);
    return columnsOf({ name, lines: lines.slice(at, end) });
  });
}

function nameAbove(lines: readonly string[], from: number): { at: number; name: string | undefined } {
  for (let at = from - 1; at >= Math.max(0, from - 25); at--) {
    const line = lines[at] ?? "";
    if (
      SIZE_LINE.test(line) ||
      line.startsWith("(") ||
      (NOT_A_NAME.test(line) && at > 0 && !line.includes("\t")) ||
      /^[^\t]*:(\t|$)/.test(line)
    )
      continue;
    if (line.length > 400) continue;
    const above = lines[at - 1] ?? "";
    const isUnderName = LIKE_A_CREDIT.test(line) && isLikeAName(above) && !LIKE_A_CREDIT.test(above);
    return isUnderName ? { at: at - 1, name: above } : { at, name: line };
  }
  return { at: from, name: undefined };
}

function isLikeAName(line: string): boolean {
  return /^\p{L}.{0,60}$/u.test(line) && !NOT_A_NAME.test(line) && !SIZE_LINE.test(line);
}

/** One table may hold several creatures side by side. Its name and type rows may lack the empty first cell. */
function columnsOf(block: Block): Block[] {
  const widths = block.lines
    .filter((line) => /^(Hit Dice|Initiative|Speed) ?:?\t/i.test(line))
    .map((line) => line.split("\t").length - 1);
  const count = Math.max(0, ...widths);
  if (count < 2 || !block.lines.some((line) => /^Hit Dice/i.test(line))) return [block];
  const rows = unwrapped(block.lines, count).map((line) => line.split("\t"));
  return Array.from({ length: count }, (_, column) => {
    const lines = rows.map((cells) => {
      const label = cells.length > count || cells[0]?.endsWith(":") ? cells[0] : undefined;
      const own = cells.slice(label ? 1 : 0);
      return `${label ?? ""} ${own[own.length === 1 ? 0 : column] ?? ""}`.trim();
    });
    return { name: block.name && lines[0], lines };
  });
}

/** A line break inside a cell leaves its row short, and the rest of the row on lines with no label. */
function unwrapped(lines: readonly string[], columns: number): string[] {
  const isLabelled = (line: string): boolean => /^[^\t]*:(\t|$)/.test(line);
  const rows: string[] = [];
  for (const line of lines) {
    const last = rows.at(-1) ?? "";
    const carriesOn = isLabelled(last) && last.split("\t").length <= columns && !isLabelled(line);
    rows.push(carriesOn ? `${rows.pop()} ${line}` : line);
  }
  return rows;
}

function hasNumbers({ lines }: Block): boolean {
  const text = lines.join("\n");
  return (
    Boolean(abilitiesIn(text).scale) || typeof savesIn(text).will === "number" || /^THAC[0O]:/im.test(text)
  );
}

function creatureIn({ name, lines }: Block): Creature {
  const text = lines.join("\n").replaceAll("\t", " ");
  const { values, scale } = abilitiesIn(text);
  const cr = ratingIn(text);
  return {
    name: (name && !abilitiesIn(name).scale ? name.replaceAll("\t", " ").trim() : "") || "Unnamed",
    values: { level: levelIn(text), cr, ...values, ...savesIn(text), alignment: alignmentOf(text) },
    scale,
    type: typeIn(text),
    adversary: cr !== undefined || !/humanoid|^$/.test(typeIn(text) ?? ""),
  };
}

function lacks({ name, values }: Creature): string[] {
  const missing = ["level", ...ABILITIES, ...SAVES].filter((field) => values[field] === undefined);
  return missing.length ? [`${name}: the stat block gives no ${listed(missing, "or")}.`] : [];
}
