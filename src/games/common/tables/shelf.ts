import {
  type BuiltInTable,
  type Campaign,
  choice,
  definePart,
  type Field,
  Hook,
  loosely,
  type RandomTable,
} from "../../../engine/index.js";
import type { Wording } from "../../../engine/input/field.js";

/** Keyed by loose name, so that saving one table stores one table's change. */
export const shelf = definePart<{ tables: Readonly<Record<string, RandomTable>> }>({
  id: "ownTables",
  neverSecret: true,
  initial: { tables: {} },
});

/** For whatever keeps a table's name. */
export const tableDropped = new Hook<[campaign: Campaign, name: string]>("tableDropped");

export function ownTables(campaign: Campaign): RandomTable[] {
  return Object.values(campaign.get(shelf).tables).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function ownTable(campaign: Campaign, name: string): RandomTable | undefined {
  const [{ tables }, key] = [campaign.get(shelf), loosely(name)];
  return Object.hasOwn(tables, key) ? tables[key] : undefined;
}

export function builtInTables(campaign: Campaign): BuiltInTable[] {
  return campaign.rulebook.mechanics.flatMap((mechanic) => mechanic.tables ?? []);
}

/** The GM's own come first, and so stand in for a built-in table of the same name. */
export function allTables(campaign: Campaign): RandomTable[] {
  const own = ownTables(campaign);
  return [...own, ...builtInTables(campaign).filter(({ name }) => !tableNamed(own, name))];
}

export function tableNamed<Table extends RandomTable>(
  tables: readonly Table[],
  name: string,
): Table | undefined {
  const wanted = loosely(name);
  return tables.find((table) => loosely(table.name) === wanted);
}

/** The name of one of the campaign's tables: any of them, or those that `among` gives. */
export function tableChoice(wording: Wording, among = allTables): Field<string> {
  const field = choice({
    ...wording,
    options: (campaign) => among(campaign).map(({ name }) => ({ id: name, label: name })),
  });
  return { ...field, shape: (campaign) => ({ ...field.shape(campaign), names: "table" }) };
}
