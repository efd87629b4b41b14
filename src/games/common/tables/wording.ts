import {
  BadInput,
  type Campaign,
  capitalised,
  defineAction,
  defineEvent,
  definePart,
  number,
  optional,
  text,
} from "../../../engine/index.js";
import { builtInTables, tableChoice, tableNamed } from "./shelf.js";

/** The GM's words for a built-in row, under the row's own. */
const wordings = definePart<{ rows: Readonly<Record<string, string>> }>({
  id: "wordings",
  initial: { rows: {} },
});

export const rowReworded = defineEvent<{ table: string; row: number; restored: boolean }>({
  id: "table.reworded",
  tone: "quiet",
  say: ({ table, row, restored }) =>
    `Row ${row} of “${table}” ${restored ? "has its first wording again" : "is reworded"}.`,
});

export const rewordRow = defineAction({
  id: "table.reword",
  label: "Reword a built-in row",
  help: "Changes how a row reads in this campaign. Its rule stays the same.",
  unlisted: true,
  inputs: {
    table: tableChoice({ label: "Table" }, builtInTables),
    row: number({ label: "Row", help: "Counted from the top.", min: 1 }),
    text: optional(
      text({ label: "New wording", help: "The first wording returns, if left out.", long: true }),
    ),
  },
  rule(campaign, { table, row, text: wording }) {
    const original = tableNamed(builtInTables(campaign), table)?.rows[row - 1]?.text;
    if (!original) throw new BadInput(`“${table}” has no row ${row}.`, ["row"]);
    const { [original]: _, ...others } = campaign.get(wordings).rows;
    const restored = !wording || wording === original;
    campaign.set(wordings, { rows: restored ? others : { ...others, [original]: wording } });
    campaign.record(rowReworded, { table, row, restored });
  },
});

/** Cards and the journal show a row's title and its description apart, so each is replaced by itself too. */
function phrasesOf(original: string, wording: string): [string, string][] {
  const split = (row: string): string[] => /^([^:.]{1,60})[:.] (.+)$/s.exec(row)?.slice(1) ?? [];
  const [title, description] = split(original);
  if (!title || !description) return [[original, wording]];
  const [newTitle = title, newDescription = wording] = split(wording);
  return [
    [original, wording],
    [title, newTitle],
    [description, newDescription],
  ];
}

/** Gives a function that puts the GM's wording into any text that is about to be shown. */
export function rewording(campaign: Campaign): (shown: string) => string {
  const bare = (phrase: string): string => phrase.replace(/\.$/, "");
  const phrases = new Map(
    Object.entries(campaign.get(wordings).rows)
      .flatMap(([original, wording]) => phrasesOf(original, wording))
      .filter(([from, to]) => from !== to)
      .map(([from, to]) => [bare(from).toLowerCase(), bare(to)]),
  );
  if (!phrases.size) return (shown) => shown;
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
  const anyPhrase = longestFirst.map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyPhrase})(?![\\p{L}\\p{N}])`, "giu");
  return (shown) =>
    shown.replace(pattern, (found) => {
      const wording = phrases.get(found.toLowerCase()) ?? found;
      return found === capitalised(found) ? capitalised(wording) : wording;
    });
}
