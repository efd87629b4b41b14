import {
  type Campaign,
  type Character,
  definePart,
  optional,
  type Place,
  place,
  refuse,
} from "../../../engine/index.js";

/** Only a ghost that is `haunting` strikes. One that is `manifested` has a body, and is fighting. */
export const GHOST_STATES = ["haunting", "placated", "manifested", "gone"] as const;

export type GhostState = (typeof GHOST_STATES)[number];

export const ENDS = ["depths", "entrance"] as const;

export const CHARTS = ["encounters", "jinxes", "injuries", "omens"] as const;

export type Chart = (typeof CHARTS)[number];

interface Haunt {
  /** Null for a place with no ghost. */
  readonly state: GhostState | null;
  readonly throwsTo: (typeof ENDS)[number];
  /** For a base game that has Difficulties. */
  readonly difficulty: number;
  /** The names of the GM's own tables. */
  readonly charts: Readonly<Partial<Record<Chart, string | null>>>;
}

export const haunt = definePart<Haunt>({
  id: "site.haunt",
  initial: { state: null, throwsTo: "depths", difficulty: 12, charts: {} },
});

export function isHaunted(where: Place): boolean {
  return where.get(haunt).state !== null;
}

export function siteOf(character: Character): Place | undefined {
  const where = character.place;
  return where && isHaunted(where) ? where : undefined;
}

export function noSite(campaign: Campaign): string | undefined {
  return campaign.places.some(isHaunted) ? undefined : "No place is haunted.";
}

export function occupiedSites(campaign: Campaign): Place[] {
  return campaign.places.filter((each) => isHaunted(each) && each.present.length);
}

export function nobodyInside(campaign: Campaign): string | undefined {
  return occupiedSites(campaign).length ? undefined : (noSite(campaign) ?? "Nobody is in a haunted site.");
}

export const siteField = optional(
  place({ label: "Site", help: "Where the party is, if left out.", rare: true }),
);

/** The site that was named, or else the party's, or else the only one. */
export function chosenSite(campaign: Campaign, named: Place | undefined): Place {
  if (named) return isHaunted(named) ? named : refuse(`${named.name} is not haunted.`);
  const [only, another] = campaign.places.filter(isHaunted);
  return (
    occupiedSites(campaign)[0] ?? (another ? undefined : only) ?? refuse("Say which haunted site you mean.")
  );
}

export function partySite(campaign: Campaign, named: Place | undefined): Place {
  const site = chosenSite(campaign, named);
  return site.present.length ? site : refuse(`Nobody is in ${site.name}.`);
}
