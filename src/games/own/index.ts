import { choice, custom, defineAction, type Mechanic, type Topic } from "../../engine/index.js";
import { renamed } from "../common/renaming.js";
import { replacedAmong, replaces } from "../common/replacing.js";
import { byHand } from "./by-hand.js";
import type { Compiled } from "./compile.js";
import { exchange, type RulesWith, setChanged } from "./keeping.js";
import { bygone, SHEET_VOICE, triggered, Voice } from "./kinds.js";
import { quickActions } from "./quick.js";
import { renamePlace } from "./renaming.js";
import { ruleSetFrom, ruleSets, setNamed } from "./shelf.js";

/** What every game has for keeping rule sets. */
export function ownRules(
  compiled: readonly Compiled[],
  retired: readonly Topic[],
  rulesWith: RulesWith,
): Mechanic {
  return {
    id: "ruleSets",
    title: "Your own rules",
    kinds: [
      ruleSets,
      setChanged,
      triggered,
      ...SHEET_VOICE.kinds,
      ...retired.flatMap((topic) => new Voice(topic).kinds),
    ],
    bygone,
    listeners: [
      renamed.listen(
        (campaign, what, from, to) => what === "place" && renamePlace(campaign, rulesWith, from, to),
      ),
    ],
    campaignPicture: (campaign) => campaign.get(ruleSets).sets.map(({ name }) => name),
    actions: [
      defineAction({
        id: "ruleset.save",
        label: "Add or change a rule set",
        help: "Lays a rule set over the game. Values that it already had are kept, within its new bounds.",
        unlisted: true,
        neverSecret: true,
        inputs: {
          set: custom(
            { label: "Rule set", help: "A whole set, or the name of one that ships." },
            ruleSetFrom,
          ),
          replaces,
        },
        rule(campaign, { set, replaces }) {
          exchange(campaign, rulesWith, replacedAmong(campaign.get(ruleSets).sets, set.name, replaces), set);
        },
      }),
      defineAction({
        id: "ruleset.remove",
        label: "Remove a rule set",
        help: "Takes a rule set away, with its values and timers. Its lines in the journal stay.",
        unlisted: true,
        neverSecret: true,
        inputs: {
          name: choice({
            label: "Rule set",
            options: (campaign) => campaign.get(ruleSets).sets.map(({ name }) => ({ id: name, label: name })),
          }),
        },
        rule: (campaign, { name }) =>
          exchange(campaign, rulesWith, setNamed(campaign.get(ruleSets).sets, name)),
      }),
      ...quickActions(rulesWith),
      ...byHand(compiled),
    ],
  };
}
