import type { Campaign, RandomTable } from "../engine/index.js";
import { builtInTables, ownTables } from "../games/common/tables/shelf.js";
import { wordedTable } from "../games/common/tables/wording.js";

export interface TablesView {
  readonly own: readonly RandomTable[];
  /** In the GM's wording, with each row's first wording beside it. */
  readonly builtIn: readonly (RandomTable & { readonly originals: readonly string[] })[];
}

export function tablesView(campaign: Campaign): TablesView {
  return {
    own: ownTables(campaign),
    builtIn: builtInTables(campaign).map((table) => ({
      ...wordedTable(campaign, table),
      originals: table.rows.map(({ text }) => text),
    })),
  };
}
