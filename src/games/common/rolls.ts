import { refused } from "../../engine/actions.js";
import { checkMade, diceRolled } from "../../engine/checks.js";
import type { Mechanic } from "../../engine/index.js";

/** What the engine itself records. */
export const rollsAndRefusals: Mechanic = {
  id: "engine",
  title: "Rolls and refusals",
  kinds: [checkMade, diceRolled, refused],
};
