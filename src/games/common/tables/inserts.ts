import { loosely, type RandomTable } from "../../../engine/index.js";
import { rangeFaults } from "./ranges.js";
import { tableNamed } from "./shelf.js";

const DICE = String.raw`\d{0,2}d(?:[1-9]\d{0,3}|%)(?:[+−-]\d{1,4}(?!\w))?`;

/** What a row's text can hold: `[[2d6]]`, `[[Another table]]`, or bare dice such as `1d4`. */
export const INSERT = new RegExp(String.raw`\[\[([^[\]]{1,200})\]\]|(?<![\w.])(?=\d)(${DICE})(?!\w)`, "gi");

const ONLY_DICE = new RegExp(`^${DICE}$`, "i");

/** The dice that the inside of a `[[...]]` means, or nothing if it names a table. */
export function diceIn(insert: string): string | undefined {
  return ONLY_DICE.exec(insert.replace(/\s/g, ""))?.[0];
}

export function tablesNamedIn(text: string): string[] {
  return [...text.matchAll(INSERT)].flatMap(([, insert]) => (insert && !diceIn(insert) ? [insert] : []));
}

export function withTableRenamed(text: string, from: string, to: string): string {
  return text.replace(INSERT, (all, insert) =>
    insert && loosely(insert) === loosely(from) ? `[[${to}]]` : all,
  );
}

/** What the GM should know about a table that can still be rolled. */
export function faultsOf(table: RandomTable, tables: readonly RandomTable[]): string[] {
  const named = new Set(table.rows.flatMap(({ text }) => tablesNamedIn(text)));
  const missing = [...named].filter((name) => !tableNamed(tables, name));
  return [...rangeFaults(table), ...missing.map((name) => `There is no table called “${name}” to roll on.`)];
}

/** The names along a circle of tables that roll on each other, if there is one. */
export function circleIn(tables: readonly RandomTable[]): string[] | undefined {
  const byName = new Map(tables.map((table) => [loosely(table.name), table]));
  const cleared = new Set<RandomTable>();
  const search = (table: RandomTable | undefined, path: readonly RandomTable[]): string[] | undefined => {
    if (!table || cleared.has(table)) return undefined;
    if (path.includes(table)) return [...path.slice(path.indexOf(table)), table].map(({ name }) => name);
    for (const name of table.rows.flatMap(({ text }) => tablesNamedIn(text))) {
      const circle = search(byName.get(loosely(name)), [...path, table]);
      if (circle) return circle;
    }
    cleared.add(table);
    return undefined;
  };
  return tables.reduce<string[] | undefined>((found, table) => found ?? search(table, []), undefined);
}
