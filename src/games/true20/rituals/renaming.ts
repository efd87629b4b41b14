import type { Campaign, Holder } from "../../../engine/index.js";
import { isRecord, same } from "../../../engine/json.js";
import type { Renamable } from "../../common/renaming.js";
import { studies } from "./knowledge.js";

/** Carries a new name to every timer whose data holds the old one under one of these keys. */
function renameInTimers(campaign: Campaign, keys: readonly string[], from: string, to: string): void {
  const renamed = (data: unknown): unknown =>
    isRecord(data)
      ? Object.fromEntries(
          Object.entries(data).map(([name, value]) => [
            name,
            keys.includes(name) && value === from ? to : renamed(value),
          ]),
        )
      : data;
  const holders: Holder[] = [campaign, ...campaign.characters];
  for (const holder of holders) {
    for (const { kind: id, data, left } of holder.timers()) {
      if (same(data, renamed(data))) continue;
      const kind = campaign.rulebook.timerKind(id);
      holder.stop(kind, (each) => same(each, data));
      holder.start(kind, renamed(data), left);
    }
  }
}

/** Keeps séances, possessions, rites and studies with a ritual or an entity that has been renamed. */
export function followRename(campaign: Campaign, what: Renamable, from: string, to: string): void {
  if (what === "entity") renameInTimers(campaign, ["entity", "called"], from, to);
  if (what !== "ritual") return;
  renameInTimers(campaign, ["ritual"], from, to);
  for (const character of campaign.characters) {
    const { studiedRituals } = character.get(studies);
    if (studiedRituals.includes(from))
      character.set(studies, {
        studiedRituals: studiedRituals.map((name) => (name === from ? to : name)).sort(),
      });
  }
}
