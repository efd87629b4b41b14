import type { Game } from "../../engine/index.js";

export const breakRpg: Game = {
  id: "break",
  name: "BREAK!!",
  pitch: "Ghosts and their haunted sites",
  mechanics: [],
  abilities: { scale: "aptitude", written: () => null, current: () => null, check: () => true },
};
