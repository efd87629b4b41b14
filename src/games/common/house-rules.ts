import { type Campaign, defineAction, type HouseRule, type Mechanic } from "../../engine/index.js";
import { Entries, forCorrecting } from "./entries.js";

export function houseRules(rules: readonly HouseRule[]): Mechanic {
  const entries = new Entries<Campaign>([
    {
      fields: Object.fromEntries(rules.map(({ id, field }) => [id, field])),
      read: (campaign) => Object.fromEntries(rules.map((rule) => [rule.id, campaign.houseRule(rule)])),
      write(campaign, given) {
        campaign.state = { ...campaign.state, houseRules: { ...campaign.state.houseRules, ...given } };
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
