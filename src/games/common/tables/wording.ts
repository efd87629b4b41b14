import {
  BadInput,
  type Campaign,
  capitalised,
  defineAction,
  defineEvent,
  definePart,
  number,
  optional,
  type RandomTable,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { isRecord } from "../../../engine/json.js";
import { builtInTables, tableChoice, tableNamed } from "./shelf.js";

/** The GM's words for a built-in row, under the row's own. */
const wordings = definePart<{ rows: Readonly<Record<string, string>> }>({
  id: "wordings",
  neverSecret: true,
  initial: { rows: {} },
});

const rowReworded = defineEvent<{ table: string; row: number; restored: boolean }>({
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
    const names = namesIn(original).length;
    if (wording && names > 1 && wording.split(",").length !== names) {
      throw new BadInput(`This row names ${names} things. Give ${names}, with commas between them.`, [
        "text",
      ]);
    }
    const { [original]: _, ...others } = campaign.get(wordings).rows;
    const restored = !wording || wording === original;
    campaign.set(wordings, { rows: restored ? others : { ...others, [original]: wording } });
    campaign.record(rowReworded, { table, row, restored });
  },
});

export function wordedTable(campaign: Campaign, table: RandomTable): RandomTable {
  const worded = new Map(Object.entries(campaign.get(wordings).rows));
  return { ...table, rows: table.rows.map((row) => ({ ...row, text: worded.get(row.text) ?? row.text })) };
}

/** The names in a row that is only a list of them, as a row of symptoms is. */
function namesIn(row: string): string[] {
  const names = row.split(", ");
  return names.every((name) => /^\p{Lu}[^.:]*$/u.test(name)) ? names : [];
}

/** Cards and the journal show a row's title and its description apart, so each is replaced by itself too. */
function phrasesOf(original: string, wording: string): [string, string][] {
  const names = namesIn(original);
  if (names.length > 1) return names.map((name, at) => [name, wording.split(",")[at]?.trim() || name]);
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

/** The keys under which views hold words for people. Ids, and the steps of buttons, must stay as they are. */
const SHOWN = new Set(["title", "text", "label", "source", "help", "unless", "turns"]);

/** A copy of a view in the GM's wording. */
export function reworded<View>(campaign: Campaign, view: View): View {
  if (!Object.keys(campaign.get(wordings).rows).length) return view;
  const reword = rewording(campaign);
  const copy = (value: unknown, key = ""): unknown => {
    if (typeof value === "string") return SHOWN.has(key) ? reword(value) : value;
    if (Array.isArray(value)) return value.map((item) => copy(item, key));
    if (!isRecord(value) || key === "step" || key === "entry") return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item, name)]));
  };
  return copy(view) as View;
}

export const wordingKinds: readonly StoredKind[] = [wordings, rowReworded];
