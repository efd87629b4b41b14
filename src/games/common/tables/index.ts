import { defineAction, type Mechanic, number } from "../../../engine/index.js";
import { rollOnTable, tableRolled } from "./roll.js";
import { removeTable, saveKinds, saveTable } from "./save.js";
import { allTables, shelf, tableChoice } from "./shelf.js";
import { rewordRow, wordingKinds } from "./wording.js";

export { rollOnTable } from "./roll.js";
export { tableDropped } from "./shelf.js";
export { titledWordingOf, wordingOf } from "./wording.js";

export const randomTables: Mechanic = {
  id: "tables",
  title: "Your own tables",
  kinds: [tableRolled, ...saveKinds, shelf, ...wordingKinds],
  actions: [
    defineAction({
      id: "table.roll",
      label: "Roll on a table",
      help: "Rolls on any table, yours or built in, and journals the result.",
      inputs: {
        table: tableChoice({ label: "Table" }),
        modifier: number({ label: "Modifier", initial: 0, rare: true }),
      },
      unavailable: (campaign) => (allTables(campaign).length ? undefined : "This campaign has no tables."),
      rule: (campaign, { table, modifier }) => void rollOnTable(campaign, table, modifier),
    }),
    saveTable,
    removeTable,
    rewordRow,
  ],
  reference: [
    {
      title: "Rolling on a table",
      home: "applied",
      text: "Dice in a row of your own are rolled with it, and [[Another table]] rolls on that table. A roll that no row covers takes the nearest row. A roll that several rows cover gives them all.",
    },
  ],
};
