import {
  BadInput,
  type Campaign,
  defineAction,
  defineEvent,
  dice,
  type Field,
  group,
  type InputOf,
  list,
  loosely,
  number,
  optional,
  parseFormula,
  type RandomTable,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { isRecord } from "../../../engine/json.js";
import { renamed } from "../renaming.js";
import { circleFrom, faultsOf, withTableRenamed } from "./inserts.js";
import { formulaFor, type WrittenRow, withRanges } from "./ranges.js";
import { builtInTables, ownTable, ownTables, shelf, tableChoice, tableDropped, tableNamed } from "./shelf.js";

export const MOST_TABLES = 500;
export const MOST_ROWS = 2000;

const tableSaved = defineEvent<{ table: string; faults: readonly string[] }>({
  id: "table.saved",
  tone: "quiet",
  say: ({ table, faults }) => [`The table “${table}” is saved.`, ...faults].join(" "),
});

const tableRemoved = defineEvent<{ table: string }>({
  id: "table.removed",
  tone: "quiet",
  say: ({ table }) => `The table “${table}” is removed.`,
});

const bounds = { min: -1_000_000, max: 1_000_000 };

const rowFields = group(
  { label: "Row" },
  {
    from: optional(number({ label: "From", ...bounds })),
    to: optional(number({ label: "To", ...bounds })),
    weight: optional(number({ label: "Weight", min: 1, max: 10_000 })),
    text: text({ label: "Result", long: true }),
  },
);

/** A row may be its text alone. */
const row: Field<WrittenRow> = {
  ...rowFields,
  read: (raw, campaign) => rowFields.read(isRecord(raw) ? raw : { text: raw }, campaign),
};

export const tableFields = {
  name: text({ label: "Name" }),
  formula: optional(dice({ label: "Dice", help: "Worked out from the rows, if left out." })),
  rows: list({ label: "Rows", most: MOST_ROWS }, row),
};

function tableFrom({ name, formula, rows: written }: InputOf<typeof tableFields>): RandomTable {
  const rows = withRanges(written);
  if (!rows.length) throw new BadInput(`“${name}” needs at least one row.`, ["rows"]);
  const backwards = rows.find(({ from, to }) => from > to);
  if (backwards)
    throw new BadInput(`The range ${backwards.from} to ${backwards.to} runs backwards.`, ["rows"]);
  const table = { name, formula: formula ?? formulaFor(rows), rows };
  parseFormula(table.formula);
  return table;
}

function shelve(campaign: Campaign, tables: readonly RandomTable[]): void {
  campaign.set(shelf, { tables: Object.fromEntries(tables.map((table) => [loosely(table.name), table])) });
}

function rename(campaign: Campaign, from: string, to: string): void {
  const holder = tableNamed(ownTables(campaign), to);
  if (holder && holder.name !== from)
    throw new BadInput(`The name "${holder.name}" is already taken.`, ["name"]);
  const tables = ownTables(campaign).map((table) => ({
    ...table,
    name: table.name === from ? to : table.name,
    rows: table.rows.map((each) => ({ ...each, text: withTableRenamed(each.text, from, to) })),
  }));
  shelve(campaign, tables);
  campaign.announce(renamed, campaign, "table", from, to);
}

export const saveTable = defineAction({
  id: "table.save",
  label: "Save a table",
  help: "Adds a table of the GM's own, or replaces the one of that name.",
  unlisted: true,
  inputs: { ...tableFields, replaces: optional(tableChoice({ label: "Table to rename" }, ownTables)) },
  rule(campaign, input) {
    const table = tableFrom(input);
    const former = input.replaces ?? ownTable(campaign, table.name)?.name;
    if (former && former !== table.name) rename(campaign, former, table.name);
    const tables = { ...campaign.get(shelf).tables, [loosely(table.name)]: table };
    if (Object.keys(tables).length > MOST_TABLES)
      throw new BadInput(`A campaign holds at most ${MOST_TABLES} tables.`);
    campaign.set(shelf, { tables });
    const circle = circleFrom(table, (name) => ownTable(campaign, name));
    if (circle) refuse(`These tables would roll on each other for ever: ${circle.join(" → ")}.`);
    const exists = (name: string): boolean =>
      Boolean(ownTable(campaign, name) ?? tableNamed(builtInTables(campaign), name));
    campaign.record(tableSaved, { table: table.name, faults: faultsOf(table, exists) });
  },
});

export const removeTable = defineAction({
  id: "table.remove",
  label: "Remove a table",
  help: "Takes one of the GM's own tables out of the campaign.",
  unlisted: true,
  inputs: { table: tableChoice({ label: "Table" }, ownTables) },
  rule(campaign, { table }) {
    shelve(
      campaign,
      ownTables(campaign).filter(({ name }) => name !== table),
    );
    campaign.announce(tableDropped, campaign, table);
    campaign.record(tableRemoved, { table });
  },
});

export const saveKinds: readonly StoredKind[] = [tableSaved, tableRemoved];
