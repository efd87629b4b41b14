import { Dices, FileDown, FileUp, Printer } from "lucide-react";
import { lazy } from "react";
import type { Screens } from "../games/screens.js";
import { tableNames } from "./tables/names.js";

/** Characters and tables in, and everything out. */
export const bringYourOwn: Screens = {
  tools: [
    {
      id: "tables",
      label: "Random tables",
      help: "Write your own, roll on any, and reword the built-in ones",
      icon: Dices,
      screen: lazy(() => import("./tables/Tables.js")),
    },
    {
      id: "import",
      label: "Import",
      help: "Drop or paste a spreadsheet, a stat block, a Foundry actor or a table",
      icon: FileUp,
      addsCharacters: true,
      screen: lazy(() => import("./import/Import.js")),
    },
    {
      id: "export",
      label: "Export",
      help: "Save the campaign, its chronicle, the party, or a table for Foundry, Roll20 or Obsidian",
      icon: FileDown,
      size: "wide",
      screen: lazy(() => import("./export/Export.js")),
    },
    {
      id: "print",
      label: "Print",
      help: "A handout for each character, and a one-page GM's screen",
      icon: Printer,
      screen: lazy(() => import("./print/Print.js")),
    },
  ],
  commands: (view) =>
    tableNames(view).map((table) => ({ label: `Roll on ${table}`, step: { do: "table.roll", table } })),
};
