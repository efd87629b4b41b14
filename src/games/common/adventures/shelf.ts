import { type Campaign, choice, definePart, type Field } from "../../../engine/index.js";
import type { WrittenStep } from "../../../engine/steps.js";

/** A top-level step of an adventure. */
export type Scene = WrittenStep & { readonly id: string };

export interface Adventure {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly steps: readonly Scene[];
  /** The sheet fields that its forecast shows. */
  readonly ask: readonly string[];
  /** The ids of the scenes that have been played, the latest last. */
  readonly played: readonly string[];
}

/** Keyed by id throughout, so that editing one scene stores one scene's change. */
interface Shelved extends Omit<Adventure, "id" | "steps"> {
  readonly scenes: Readonly<Record<string, WrittenStep>>;
  readonly order: readonly string[];
}

export const prepared = definePart<{ adventures: Readonly<Record<string, Shelved>> }>({
  id: "adventures",
  neverSecret: true,
  initial: { adventures: {} },
});

export function adventuresOf(campaign: Campaign): Adventure[] {
  return Object.entries(campaign.get(prepared).adventures)
    .map(([id, { scenes, order, ...rest }]) => ({
      id,
      ...rest,
      steps: order.map((scene) => ({ id: scene, ...scenes[scene] })),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function shelve(campaign: Campaign, { id, steps, ...rest }: Adventure): void {
  const scenes = Object.fromEntries(steps.map(({ id: scene, ...step }) => [scene, step]));
  const shelved = { ...rest, scenes, order: steps.map((scene) => scene.id) };
  campaign.set(prepared, { adventures: { ...campaign.get(prepared).adventures, [id]: shelved } });
}

export function unshelve(campaign: Campaign, { id }: Adventure): void {
  const { [id]: _, ...adventures } = campaign.get(prepared).adventures;
  campaign.set(prepared, { adventures });
}

/** By its name, or else its id. */
export function adventureField(label: string): Field<Adventure> {
  const name = choice({
    label,
    options: (campaign) => adventuresOf(campaign).map((each) => ({ id: each.name, label: each.name })),
  });
  return {
    ...name,
    read(raw, campaign) {
      const all = adventuresOf(campaign);
      const wanted = (all.find((each) => each.name === raw) ?? all.find(({ id }) => id === raw))?.name;
      const found = wanted ?? name.read(raw, campaign);
      return all.find((each) => each.name === found) as Adventure;
    },
  };
}
