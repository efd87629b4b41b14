import {
  type Campaign,
  type Character,
  definePart,
  Hook,
  type Note,
  type Place,
  refuse,
} from "../../../engine/index.js";

export const TERRAINS = [
  { id: "blackgrass", label: "Abyssal blackgrass" },
  { id: "blood-rock", label: "Blood rock" },
  { id: "tainted-blood-rock", label: "Tainted blood rock" },
  { id: "charnel-bog", label: "Charnel bog" },
  { id: "night-stone", label: "Night stone" },
] as const;

export type Terrain = (typeof TERRAINS)[number]["id"];

export const terrain = definePart<{ features: readonly Terrain[] }>({
  id: "d20.terrain",
  initial: { features: [] },
});

/** Each feature's line in the place's picture, with what can be done about it. */
export const terrainNotes = new Hook<[place: Place], Note>("d20.terrainNotes");

export function hasTerrain(place: Place | undefined, feature: Terrain): boolean {
  return place?.get(terrain).features.includes(feature) ?? false;
}

export function setTerrain(place: Place, isThere: (feature: Terrain) => boolean): void {
  place.set(terrain, { features: TERRAINS.map(({ id }) => id).filter(isThere) });
}

function nameOf(feature: Terrain): string {
  return TERRAINS.find(({ id }) => id === feature)?.label.toLowerCase() ?? feature;
}

/** For an action's `unavailable`. */
export function unlessSomewhere(feature: Terrain): (campaign: Campaign) => string | undefined {
  return ({ places }) =>
    places.some((place) => hasTerrain(place, feature))
      ? undefined
      : `There is no ${nameOf(feature)} anywhere.`;
}

export function mustStandOn(character: Character, feature: Terrain): void {
  if (!hasTerrain(character.place, feature))
    refuse(`There is no ${nameOf(feature)} where ${character.name} is.`);
}
