import {
  type Campaign,
  type Character,
  definePart,
  listed,
  type Note,
  refuse,
} from "../../../engine/index.js";
import { afflictionsOf, type DisorderId } from "../disorders/afflictions.js";
import { develop } from "../disorders/onset.js";
import { DISORDERS } from "../disorders/table.js";
import { nameOf } from "../hero/feats.js";
import { hero } from "../hero/hero.js";
import { sanitySave } from "../sanity/save.js";
import { corruptAct, difficultyOfPower } from "./acts.js";
import { corruptionOf, darkInfluence, gainCorruption } from "./corruption.js";
import { assertInGrace } from "./grace.js";

/** What the Narrator charges for each use of a power. */
export interface PriceTag {
  readonly power: string;
  readonly corruption: "none" | "save" | "automatic";
  /** The Difficulty of a Sanity save against Terror. */
  readonly terror: number | null;
  readonly disorder: DisorderId | null;
  readonly requires: DisorderId | "corruption" | null;
}

export const priceList = definePart<{ tags: readonly PriceTag[] }>({
  id: "true20.priceTags",
  initial: { tags: [] },
});

export function priceOf(campaign: Campaign, power: string): PriceTag | undefined {
  return campaign.get(priceList).tags.find((tag) => tag.power === power);
}

function inWords(blight: DisorderId | "corruption"): string {
  return blight === "corruption" ? "Corruption" : DISORDERS[blight].title.toLowerCase();
}

/** Empty for a tag that asks nothing. */
export function priceInWords({ corruption, terror, disorder, requires }: PriceTag): string {
  const costs = [
    corruption === "save" && "a save against Corruption",
    corruption === "automatic" && "a point of Corruption",
    terror !== null && `a Sanity save of ${terror} against Terror`,
    disorder && `an instance of ${inWords(disorder)}`,
  ].filter((cost) => typeof cost === "string");
  return [
    costs.length && `Each use brings ${listed(costs)}.`,
    requires && `Only those with ${inWords(requires)} can use it.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function assertUnbarred(user: Character, power: string): void {
  assertInGrace(user);
  const requires = priceOf(user.campaign, power)?.requires;
  if (!requires) return;
  const qualifies =
    requires === "corruption" ? corruptionOf(user) > 0 : afflictionsOf(user, requires).length > 0;
  if (qualifies) return;
  refuse(`${nameOf(power)} is only for those with ${inWords(requires)}, and ${user.name} has none.`);
}

/** What follows the use of a power. However many reasons make it a corrupt act, it is only one. */
export function payFor(user: Character, power: string, rank: number, isEvil: boolean): void {
  const { corruption = "none", terror = null, disorder = null } = priceOf(user.campaign, power) ?? {};
  const act = `using ${nameOf(power)}`;
  if (corruption === "automatic") gainCorruption(user, 1, act);
  else if (isEvil || corruption === "save" || darkInfluence(user))
    corruptAct(user, difficultyOfPower(rank), act);
  if (terror !== null)
    sanitySave(user, { kind: "terror", difficulty: terror, cause: nameOf(power), seen: true });
  if (disorder && user.inPlay) develop(user, { disorder });
}

export function priceNotes(user: Character): Note[] {
  return user.get(hero).powers.flatMap((id) => {
    const tag = priceOf(user.campaign, id);
    const step = { do: "power.use", adept: user.name, power: nameOf(id) };
    const buttons = [{ label: "Use it", step }];
    return tag ? { title: `${nameOf(id)} has a price`, text: priceInWords(tag), buttons } : [];
  });
}
