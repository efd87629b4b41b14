import { refused } from "../../engine/actions.js";
import { checkMade, diceRolled } from "../../engine/checks.js";
import type { Mechanic } from "../../engine/index.js";
import { used } from "../../engine/story/beat.js";

/** What the engine itself stores. */
export const rollsAndRefusals: Mechanic = {
  id: "engine",
  title: "Rolls and refusals",
  kinds: [checkMade, diceRolled, refused, used],
};
