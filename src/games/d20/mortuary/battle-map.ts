import { type Area, covers, type Direction, type Square } from "./grid.js";

export type FeatureKind =
  | "path"
  | "gravestone"
  | "flat-gravestone"
  | "cenotaph"
  | "statue"
  | "tree"
  | "massive-tree"
  | "wall"
  | "lich-gate"
  | "mausoleum"
  | "charnel-house"
  | "potters-field"
  | "mass-grave"
  | "charnel-pit"
  | "plague-pit"
  | "vault"
  | "crypt"
  | "secret-door"
  | "passage"
  | "tomb-chamber"
  | "temple"
  | "stairs"
  | "stone-door"
  | "sealed-grave"
  | "ossuary-shelf"
  | "floor-grave"
  | "sarcophagus"
  | "altar"
  | "pillar";

export interface Feature extends Area {
  readonly kind: FeatureKind;
  /** The side that it opens on. */
  readonly facing?: Direction;
  readonly damaged?: boolean;
  /** Left off the players' version. */
  readonly secret?: boolean;
  /** Its number in the GM's key. */
  readonly number?: number;
  /** Whose it is: "Ashgrove". */
  readonly family?: string;
  /** What the generator settled about it: "6 feet high". */
  readonly detail?: string;
}

export interface BattleMap {
  readonly title: string;
  readonly seed: number;
  /** In squares. */
  readonly width: number;
  readonly height: number;
  /** What lies wherever no feature does. */
  readonly ground: "turf" | "unworked" | "hewn" | "masonry";
  /** In the order in which they are drawn. */
  readonly features: readonly Feature[];
}

/** Topmost first. */
export function featuresAt(map: BattleMap, square: Square): Feature[] {
  return map.features.filter((feature) => covers(feature, square)).reverse();
}

/** The map as someone standing in it would know it. */
export function forPlayers(map: BattleMap): BattleMap {
  const seen = map.features.filter(({ secret }) => !secret);
  return { ...map, features: seen.map((feature) => ({ ...feature, number: undefined })) };
}

const FAMILIES = `Ashgrove Blackwood Carrow Dunmere Everard Fallowes Greaves Harrowgate Ingleby Jessop Kestrel
  Lathom Mordaunt Nettleship Orme Pellam Quarles Rookwood Sallow Thorne Umber Vane Wrexley Yelland`.split(
  /\s+/,
);

const FAMILY_TOMBS: readonly FeatureKind[] = ["mausoleum", "vault", "crypt"];
const KEYED: readonly FeatureKind[] = [
  ...FAMILY_TOMBS,
  "tomb-chamber",
  "temple",
  "charnel-house",
  "potters-field",
  "mass-grave",
  "charnel-pit",
  "plague-pit",
];

/** Numbers the places worth a line in the GM's key, in reading order, and gives each tomb a family. */
export function keyed(features: readonly Feature[], seed: number): Feature[] {
  const inOrder = features.filter(({ kind }) => KEYED.includes(kind)).sort((a, b) => a.y - b.y || a.x - b.x);
  return features.map((feature) => {
    const number = inOrder.indexOf(feature) + 1;
    if (!number) return feature;
    // A stride of 7 through 24 names meets every one before it repeats.
    const family = FAMILIES[(Math.abs(seed) + number * 7) % FAMILIES.length];
    return FAMILY_TOMBS.includes(feature.kind) ? { ...feature, number, family } : { ...feature, number };
  });
}

export function keyOfMap(map: BattleMap): Feature[] {
  return map.features.filter(({ number }) => number).sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
}
