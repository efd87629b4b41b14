import type { Game } from "../../engine/index.js";

export const d20: Game = {
  id: "d20",
  name: "D&D 3.5",
  pitch: "Dread, taint and haunted places",
  mechanics: [],
  abilities: { scale: "score", written: () => null, current: () => null, check: () => true },
};
