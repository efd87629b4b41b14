import type { BattleMap } from "./battle-map.js";
import { beneath } from "./chambers.js";
import { isGraveyard, mapOf, type Plan } from "./plan.js";

/** Pixels to a square. Roll20 expects 70, and Foundry 100. */
export const PIXELS = { min: 20, max: 140, initial: 70 };

export interface Sheet {
  readonly plan: Plan;
  /** The level under a graveyard. */
  readonly vaults: boolean;
  readonly players: boolean;
  /** The numbers of the vaults that the players have found. */
  readonly found?: readonly number[];
}

export function levelOf({ plan, vaults, players, found = [] }: Sheet): BattleMap {
  return vaults ? beneath(mapOf(plan), players ? found : undefined) : mapOf(plan);
}

/** With its size in squares, which is what a virtual tabletop asks for. */
export function fileNameOf({ plan, vaults, players }: Sheet, extension: "svg" | "png"): string {
  const { site, seed, width, height } = plan;
  const what = vaults ? "vaults" : isGraveyard(site) ? "graveyard" : "catacomb";
  return `${site}-${what}-${seed}-${players ? "players" : "gm"}-${width}x${height}.${extension}`;
}
