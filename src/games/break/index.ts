import type { Game } from "../../engine/index.js";
import { adventurer } from "./adventurer.js";
import { abilities, checks } from "./checks.js";
import { hauntedSites } from "./site/index.js";

export const breakRpg: Game = {
  id: "break",
  name: "BREAK!!",
  pitch: "Ghosts and their haunted sites",
  mechanics: [adventurer, hauntedSites, checks],
  abilities,
  overlay: { mechanics: [hauntedSites] },
};
