import { choice, choices, type InputOf, number } from "../../../engine/index.js";
import type { BattleMap } from "./battle-map.js";
import { catacomb } from "./catacomb.js";
import { graveyard } from "./graveyard.js";

export const SITES = [
  { id: "new", label: "New graveyard" },
  { id: "moderate", label: "Graveyard of moderate age" },
  { id: "ancient", label: "Ancient graveyard" },
  { id: "dug", label: "Excavated catacomb" },
  { id: "natural", label: "Catacomb in natural caves" },
] as const;

export const EXTRAS = [
  { id: "charnel-house", label: "Charnel house" },
  { id: "potters-field", label: "Potter's field" },
  { id: "mass-grave", label: "Mass grave" },
  { id: "charnel-pit", label: "Charnel pit" },
  { id: "plague-pit", label: "Plague pit" },
] as const;

/** Squares along a side. */
export const SIDE = { min: 20, max: 60 };
export const SEEDS = { min: 0, max: 999_999 };

/** All that it takes to draw a map again. */
export const planFields = {
  site: choice({ label: "Site", options: SITES }),
  seed: number({ label: "Seed", ...SEEDS, initial: 1 }),
  width: number({ label: "Width in squares", ...SIDE, initial: 30 }),
  height: number({ label: "Height in squares", ...SIDE, initial: 24 }),
  extras: choices({ label: "A graveyard's extras", options: EXTRAS }),
};

export type Plan = InputOf<typeof planFields>;

export function isGraveyard(site: Plan["site"]): site is "new" | "moderate" | "ancient" {
  return site !== "dug" && site !== "natural";
}

export function mapOf({ site, ...rest }: Plan): BattleMap {
  return isGraveyard(site) ? graveyard({ ...rest, age: site }) : catacomb({ ...rest, origin: site });
}
