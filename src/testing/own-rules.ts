import { table } from "./table.js";

export const ADA = { name: "Ada" };

/** A campaign with one rule set or several: whole sets, or the names of those that ship. */
export function playing(rules, party = [ADA], game = "any") {
  return table({ game, rules: [rules].flat(), party });
}
