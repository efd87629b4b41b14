import { markOf } from "./footnotes.js";
import { type Grid, gridOf } from "./grid.js";
import { oneLine, withoutMarkdown } from "./plain-text.js";
import { diceAndTitle } from "./tables/drafts.js";

const MOST_FOOTNOTES = 10;
const CAPTION = /^#{1,6} |^\*\*[^*]+\*\*\s*$|^Table:/;
const ROLLER_OR_LINK = /`dice(?:-mod|[+-])?:([^`]{1,300})`|!?\[\[([^[\]]{1,300})\]\]/g;
const RULE = /^[\s>]*\|[\s|:-]*$|^[\s:-]*\|[\s|:-]*$/;

/** Each Markdown table, under the nearest heading or caption. One with an Obsidian block id is there to be rolled on. */
export function markdownGrids(text: string): (Grid & { readonly blockId?: string })[] {
  const lines = text.split("\n");
  const found: { start: number; end: number; title?: string; blockId?: string }[] = [];
  let title: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const [line = "", below = ""] = [lines[at], lines[at + 1]];
    if (CAPTION.test(line) || /^={3,}\s*$/.test(below)) title = oneLine(withoutMarkdown(line));
    if (!line.includes("|") || !below.includes("-") || !RULE.test(below)) continue;
    const start = at;
    while (lines[at]?.includes("|")) at++;
    const blockId = /^\^([\w-]+)/.exec(lines[at] || lines[at + 1] || "")?.[1];
    found.push({ start, end: at, title: title ?? blockId?.replaceAll("-", " "), blockId });
    title = undefined;
    at--;
  }
  const names = new Map(found.map(({ blockId, title = "" }) => [blockId, diceAndTitle(title).title]));
  const nameOf = (blockId: string): string => names.get(blockId) || blockId.replaceAll("-", " ");
  return found.map(({ start, end, title, blockId }) => {
    const rows = lines.slice(start, end).map((row, index) => (index === 1 ? [] : cellsIn(row, nameOf)));
    const notes = footnotesAt(lines, end).map((note) => [note]);
    return { ...gridOf([...rows, ...notes], title, start + 1), blockId };
  });
}

function footnotesAt(lines: readonly string[], end: number): string[] {
  const below = lines
    .slice(end, end + MOST_FOOTNOTES)
    .filter(Boolean)
    .map(withoutMarkdown);
  const stop = [...below, ""].findIndex((line) => !markOf(line) || line.startsWith("* "));
  return below.slice(0, stop);
}

function cellsIn(row: string, nameOf: (blockId: string) => string): string[] {
  const inner = row.trim().replace(/^(?:> ?)*\||(?<!\\)\|$/g, "");
  // A cell is no heading or quotation, whatever it begins with.
  return inner
    .split(/(?<!\\)\|/)
    .map((cell) => withoutMarkdown(withRollers(cell.trim(), nameOf).replace(/^[#>]/, "\\$&")));
}

/** Obsidian's links are only words here, and its inline rollers become our `[[...]]`. */
function withRollers(cell: string, nameOf: (blockId: string) => string): string {
  return cell.replace(ROLLER_OR_LINK, (all, roller?: string, link = "") => {
    if (!roller)
      return all.startsWith("!") ? "" : link.split("|").at(-1).replace(/#\^.*/, "").replace("#", " > ");
    const blockId = /\^([\p{L}\d-]+)/u.exec(roller)?.[1];
    const times = blockId && /^\s*(\d*d\d+|\d+)\s*\[/.exec(roller)?.[1];
    const insert = blockId ? nameOf(blockId) : roller.split("\\|")[0]?.trim();
    const count = times && times !== "1" ? `${times.includes("d") ? `[[${times}]]` : times} × ` : "";
    return `${count}[[${insert}]]`.replace(/[*_[\]]/g, "\\$&");
  });
}
