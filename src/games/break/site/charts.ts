import { type Campaign, defineEvent, type Holder, type Place } from "../../../engine/index.js";
import { rollOnTable } from "../../common/tables/index.js";
import { CHARTS, type Chart, haunt } from "./site.js";

export const fellDue = defineEvent<{ what: string }>({
  id: "site.due",
  say: ({ what }, name) => `${what} is due for ${name}, from your own table.`,
});

/** Rolls on the table that the GM has attached. Gives nothing if there is none. */
export function rollOnChart(site: Place, chart: Chart, holder: Holder): string | undefined {
  const table = site.get(haunt).charts[chart];
  return table ? rollOnTable(holder, table) : undefined;
}

export function rollOrRemind(site: Place, chart: Chart, holder: Holder, what: string): string | undefined {
  const result = rollOnChart(site, chart, holder);
  if (result === undefined) holder.record(fellDue, { what });
  return result;
}

export function followRename(campaign: Campaign, from: string, to: string | null): void {
  for (const site of campaign.places) {
    for (const chart of CHARTS) {
      const { charts } = site.get(haunt);
      if (charts[chart] === from) site.set(haunt, { charts: { ...charts, [chart]: to } });
    }
  }
}
