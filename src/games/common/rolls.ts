import { refused } from "../../engine/actions.js";
import { checkMade, diceRolled } from "../../engine/checks.js";
import { BadInput, defineAction, dice, type Mechanic, parseFormula, text } from "../../engine/index.js";
import { used } from "../../engine/story/beat.js";

/** What the engine itself stores. */
export const rollsAndRefusals: Mechanic = {
  id: "engine",
  title: "Rolls and refusals",
  actions: [
    defineAction({
      id: "roll",
      label: "Roll dice",
      help: "Rolls any dice, such as 2d6+1, into the journal. Players are not told.",
      neverSecret: true,
      inputs: {
        formula: dice({ label: "Dice" }),
        for: text({ label: "What for", initial: "The GM's roll" }),
      },
      rule(campaign, input) {
        if (!parseFormula(input.formula).dice.length)
          throw new BadInput("There are no dice in that.", ["formula"]);
        campaign.roll(input.formula, input.for);
      },
    }),
  ],
  kinds: [checkMade, diceRolled, refused, used],
};
