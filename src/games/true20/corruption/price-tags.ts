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
  const requires = priceOf(user.campaign, power)?.requires;
  if (!requires) return;
  const qualifies =
    requires === "corruption" ? corruptionOf(user) > 0 : afflictionsOf(user, requires).length > 0;
  if (qualifies) return;
  refuse(`${nameOf(power)} is only for those with ${inWords(requires)}, and ${user.name} has none.`);
}

/** No use of these is innocent: they read a mind, rule one, raise the dead or summon from the void. */
const EVIL_IN_THEMSELVES = ["mind-reading", "mind-probe", "dominate", "imbue-unlife", "summon-outsider"];

export interface Use {
  readonly power: string;
  readonly rank: number;
  /** Left out, it goes by the power. */
  readonly evil?: boolean;
  /** It has already brought its point of Corruption. */
  readonly corrupted?: boolean;
}

function stain(user: Character, { power, rank, evil = EVIL_IN_THEMSELVES.includes(power) }: Use): void {
  const price = priceOf(user.campaign, power)?.corruption;
  const act = `using ${nameOf(power)}`;
  if (price === "automatic") gainCorruption(user, 1, act);
  else if (evil || price === "save" || darkInfluence(user)) corruptAct(user, difficultyOfPower(rank), act);
}

/** What follows the use of a power, by an adept or in a ritual. However many reasons make it a corrupt act, it is only one. */
export function payFor(user: Character, use: Use): void {
  const { power } = use;
  const { terror = null, disorder = null } = priceOf(user.campaign, power) ?? {};
  if (!use.corrupted) stain(user, use);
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
