import type { Game } from "../../engine/index.js";

export const adnd2e: Game = {
  id: "adnd2e",
  name: "Ravenloft",
  pitch: "Powers checks and the thirteen steps, for AD&D 2e",
  mechanics: [],
  abilities: { scale: "score", written: () => null, current: () => null, check: () => true },
};
