import { type Campaign, choice, definePart, type Field, loosely } from "../../../engine/index.js";
import type { WrittenStep } from "../../../engine/steps.js";

export interface Adventure {
  readonly name: string;
  readonly description: string;
  /** Each top-level step is a scene. */
  readonly steps: readonly WrittenStep[];
  /** The sheet fields that its forecast shows. */
  readonly ask: readonly string[];
  /** The indexes of the scenes that have been played, the latest last. */
  readonly played: readonly number[];
}

/** Keyed by loose name, so that saving one adventure stores one adventure's change. */
export const prepared = definePart<{ adventures: Readonly<Record<string, Adventure>> }>({
  id: "adventures",
  initial: { adventures: {} },
});

export function adventuresOf(campaign: Campaign): Adventure[] {
  return Object.values(campaign.get(prepared).adventures).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function shelve(campaign: Campaign, adventures: readonly Adventure[]): void {
  campaign.set(prepared, {
    adventures: Object.fromEntries(adventures.map((each) => [loosely(each.name), each])),
  });
}

export function adventureField(label: string): Field<Adventure> {
  const name = choice({
    label,
    options: (campaign) => adventuresOf(campaign).map((each) => ({ id: each.name, label: each.name })),
  });
  return {
    ...name,
    read: (raw, campaign) =>
      campaign.get(prepared).adventures[loosely(name.read(raw, campaign))] as Adventure,
  };
}
