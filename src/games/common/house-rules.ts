import {
  type Campaign,
  type Character,
  defineAction,
  Hook,
  type HouseRule,
  type Mechanic,
  together,
} from "../../engine/index.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { World } from "../../engine/world.js";
import { Entries, forCorrecting } from "./entries.js";
import { recheck } from "./scores.js";

/** For each character in play, with the ids of the house rules that have just changed. */
export const houseRulesChanged = new Hook<[character: Character, ids: readonly string[]]>(
  "houseRulesChanged",
);

/** `rulebookUnder` gives the mechanics that are in force once the rules have changed. */
export function houseRules(
  rules: readonly HouseRule[],
  rulebookUnder: (values: World["houseRules"]) => Rulebook,
): Mechanic {
  const entries = new Entries<Campaign>([
    {
      fields: Object.fromEntries(rules.map(({ id, field }) => [id, field])),
      read: (campaign) => Object.fromEntries(rules.map((rule) => [rule.id, campaign.houseRule(rule)])),
      write(campaign, given) {
        campaign.state = { ...campaign.state, houseRules: { ...campaign.state.houseRules, ...given } };
        // An overlay that comes or goes takes its changes to the scores with it.
        campaign.rulebook = rulebookUnder(campaign.state.houseRules);
        together(campaign.inPlay, (character) => {
          campaign.announce(houseRulesChanged, character, Object.keys(given));
          recheck(character);
        });
      },
    },
  ]);
  return {
    id: "houseRules",
    title: "House rules",
    campaignPicture: (campaign) => entries.read(campaign),
    actions: [
      defineAction({
        id: "rules.set",
        label: "Set house rules",
        help: "Switches the books' optional rules, and our rulings that have a second reading.",
        unlisted: true,
        inputs: forCorrecting(entries.fields),
        rule: (campaign, input) => entries.correct(campaign, input),
      }),
    ],
  };
}
