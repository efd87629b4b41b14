import type { Campaign } from "../../../engine/index.js";
import { isRecord } from "../../../engine/json.js";

/** Carries a new name to every timer whose data holds the old one under one of these keys. */
export function renameInTimers(campaign: Campaign, keys: readonly string[], from: string, to: string): void {
  const renamed = (data: unknown): unknown =>
    isRecord(data)
      ? Object.fromEntries(
          Object.entries(data).map(([name, value]) => [
            name,
            keys.includes(name) && value === from ? to : renamed(value),
          ]),
        )
      : data;
  for (const holder of [campaign, ...campaign.characters]) {
    const timers = holder.state.timers.map((timer) => ({ ...timer, data: renamed(timer.data) }));
    holder.setTimers(timers.sort(campaign.rulebook.firingOrder));
  }
}
