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
  readonly skipped: readonly string[];
  /** By the id of a fork, that of the way which it last went. */
  readonly taken: Readonly<Record<string, string>>;
}

type Marks = "skipped" | "taken";

/** Keyed by id throughout, so that editing one scene stores one scene's change. */
interface Shelved extends Omit<Adventure, "id" | "steps" | Marks>, Partial<Pick<Adventure, Marks>> {
  readonly scenes: Readonly<Record<string, WrittenStep>>;
  readonly order: readonly string[];
}

export const prepared = definePart<{ adventures: Readonly<Record<string, Shelved>>; onTable?: string }>({
  id: "adventures",
  neverSecret: true,
  initial: { adventures: {} },
});

function unshelved(id: string, { scenes, order, skipped = [], taken = {}, ...rest }: Shelved): Adventure {
  return { id, ...rest, skipped, taken, steps: order.map((scene) => ({ id: scene, ...scenes[scene] })) };
}

/** By name. */
function shelfOf(campaign: Campaign): [id: string, Shelved][] {
  return Object.entries(campaign.get(prepared).adventures).sort(([, a], [, b]) =>
    a.name.localeCompare(b.name, "en"),
  );
}

export function adventuresOf(campaign: Campaign): Adventure[] {
  return shelfOf(campaign).map((entry) => unshelved(...entry));
}

export function adventureWithId(campaign: Campaign, id: string): Adventure | undefined {
  const { adventures } = campaign.get(prepared);
  return Object.hasOwn(adventures, id) ? unshelved(id, adventures[id] as Shelved) : undefined;
}

/** The one that was last brought or played. Failing that, one that is under way, or one that is not over. */
export function adventureOnTable(campaign: Campaign): Adventure | undefined {
  const playable = shelfOf(campaign).filter(([, { order }]) => order.length);
  const unfinished = playable.filter(([, { order, played }]) => played.at(-1) !== order.at(-1));
  const chosen =
    playable.find(([id]) => id === campaign.get(prepared).onTable) ??
    unfinished.find(([, { played }]) => played.length) ??
    unfinished[0] ??
    playable[0];
  return chosen && unshelved(...chosen);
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

/** Gives a scene one mark in place of any other. */
export function mark(
  campaign: Campaign,
  adventure: Adventure,
  scene: string,
  as: "played" | "skipped" | null,
  way?: string,
): void {
  const marked = (list: "played" | "skipped"): string[] => [
    ...adventure[list].filter((id) => id !== scene),
    ...(as === list ? [scene] : []),
  ];
  const { [scene]: _, ...others } = adventure.taken;
  const taken = way ? { ...others, [scene]: way } : others;
  shelve(campaign, { ...adventure, played: marked("played"), skipped: marked("skipped"), taken });
}

/** By its name, or else its id. */
export function adventureField(label: string): Field<Adventure> {
  const name = choice({
    label,
    options: (campaign) => shelfOf(campaign).map(([, each]) => ({ id: each.name, label: each.name })),
  });
  return {
    ...name,
    read(raw, campaign) {
      const all = shelfOf(campaign);
      const called = (wanted: unknown): [string, Shelved] | undefined =>
        all.find(([, each]) => each.name === wanted);
      const found = called(raw) ?? all.find(([id]) => id === raw) ?? called(name.read(raw, campaign));
      return unshelved(...(found as [string, Shelved]));
    },
  };
}
