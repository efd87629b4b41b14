import {
  BadInput,
  type BuiltInTable,
  type Campaign,
  defineAction,
  defineEvent,
  definePart,
  number,
  optional,
  type RandomTable,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { builtInTables, tableChoice, tableNamed } from "./shelf.js";

/** The GM's words for a built-in row, under `table id/lowest roll`. */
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
    const found = tableNamed(builtInTables(campaign), table);
    const { text: original, from } = found?.rows[row - 1] ?? {};
    if (!original) throw new BadInput(`“${table}” has no row ${row}.`, ["row"]);
    const names = namesIn(original).length;
    if (wording && names > 1 && wording.split(",").length !== names) {
      throw new BadInput(`This row names ${names} things. Give ${names}, with commas between them.`, [
        "text",
      ]);
    }
    const key = `${found?.id}/${from}`;
    const { [key]: _, ...others } = campaign.get(wordings).rows;
    const restored = !wording || wording === original;
    campaign.set(wordings, { rows: restored ? others : { ...others, [key]: wording } });
    campaign.record(rowReworded, { table, row, restored });
  },
});

/** The GM's words for the row of a built-in table that begins at this roll, if they have reworded it. */
export function wordingOf(campaign: Campaign, table: string, from: number): string | undefined {
  return campaign.get(wordings).rows[`${table}/${from}`];
}

/** The same, for a row that is a title and a description. A wording with no title keeps the row's own. */
export function titledWordingOf(
  campaign: Campaign,
  table: string,
  from: number,
): { title?: string; text: string } | undefined {
  const wording = wordingOf(campaign, table, from);
  const [, title, text = wording] = /^([^:.]{1,60})[:.] (.+)$/s.exec(wording ?? "") ?? [];
  return text === undefined ? undefined : { title, text };
}

export function wordedTable(campaign: Campaign, table: RandomTable | BuiltInTable): RandomTable {
  if (!("id" in table)) return table;
  const { id, rows, ...rest } = table;
  return {
    ...rest,
    rows: rows.map((row) => ({ ...row, text: wordingOf(campaign, id, row.from) ?? row.text })),
  };
}

/** The names in a row that is only a list of them, as a row of symptoms is. */
function namesIn(row: string): string[] {
  const names = row.split(", ");
  return names.every((name) => /^\p{Lu}[^.:]*$/u.test(name)) ? names : [];
}

export const wordingKinds: readonly StoredKind[] = [wordings, rowReworded];
