import { defineEvent, type Holder, parseFormula, type RandomTable } from "../../../engine/index.js";
import { diceIn, INSERT, rollInsert } from "./inserts.js";
import { rowsAt } from "./ranges.js";
import { allTables, tableNamed } from "./shelf.js";
import { wordedTable } from "./wording.js";

/** Tables that each roll on the next many times would otherwise multiply for ever. */
const MOST_INSERTS = 100;

export const tableRolled = defineEvent<{ table: string; text: string }>({
  id: "table.rolled",
  say: ({ table, text }, name) => `${table}${name ? ` (${name})` : ""}: ${text}`,
});

/** Rolls on one of the campaign's tables and journals the result. Gives nothing if there is no such table. */
export function rollOnTable(holder: Holder, name: string, modifier = 0): string | undefined {
  const tables = allTables(holder.campaign);
  let insertsLeft = MOST_INSERTS;

  const resultOn = (table: RandomTable, bonus = 0): string => {
    const text = rowOn(holder, wordedTable(holder.campaign, table), bonus);
    // Dice in a built-in row belong to its rule, which rolls them when it applies.
    if ("id" in table) return text;
    return text.replace(INSERT, (all, insert: string | undefined, bare: string) => {
      if (insertsLeft-- <= 0) return all;
      if (insert === undefined) return `${rollInsert(holder, diceIn(bare) ?? bare, table.name)} (${bare})`;
      const dice = diceIn(insert);
      if (dice) return String(rollInsert(holder, dice, table.name));
      const inner = tableNamed(tables, insert);
      return inner ? resultOn(inner) : insert;
    });
  };

  const table = tableNamed(tables, name);
  if (!table) return undefined;
  const text = resultOn(table, modifier);
  holder.record(tableRolled, { table: table.name, text });
  return text;
}

function rowOn(holder: Holder, { name, formula, rows }: RandomTable, modifier: number): string {
  const textAt = (total: number): string =>
    rowsAt(rows, total + modifier)
      .map(({ text }) => text)
      .join("; ");
  const { dice, bonus } = parseFormula(formula);
  const [die] = dice;
  if (dice.length > 1 || die?.sign !== 1) return textAt(holder.roll(formula, name));
  return holder.rollOn({ label: name, sides: die.sides, read: (face) => textAt(face + bonus) });
}
