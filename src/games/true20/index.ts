import type { Game } from "../../engine/index.js";
import { conviction } from "./conviction/index.js";
import { abilities, heroes } from "./hero/index.js";

export const true20: Game = {
  id: "true20",
  name: "True20",
  pitch: "Sanity, corruption and rituals",
  mechanics: [heroes, conviction],
  abilities,
};
