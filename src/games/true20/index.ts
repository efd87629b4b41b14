import type { Game } from "../../engine/index.js";

export const true20: Game = {
  id: "true20",
  name: "True20",
  pitch: "Sanity, corruption and rituals",
  mechanics: [],
  abilities: { scale: "modifier", written: () => null, current: () => null, check: () => true },
};
