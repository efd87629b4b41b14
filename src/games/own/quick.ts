import {
  type Action,
  BadInput,
  type Campaign,
  choice,
  defineAction,
  duration,
  flag,
  idOf,
  inPlayAmong,
  loosely,
  number,
  optional,
  refuse,
  text,
  together,
  who,
} from "../../engine/index.js";
import type { Visibility } from "../../engine/topics.js";
import type { Affliction } from "./affliction.js";
import { named } from "./amounts.js";
import { give } from "./by-hand.js";
import { exchange, type RulesWith } from "./keeping.js";
import type { Pieces } from "./pieces.js";
import { readRuleSet } from "./read.js";
import type { RuleSet } from "./rule-set.js";
import { scopeOf } from "./scope.js";
import { ruleSets } from "./shelf.js";

/** Conditions that are made on the spot share one set. */
const CONDITIONS = "My conditions";

const OPENEST_FIRST = ["open", "felt", "hidden"] as const;

const players = choice({
  label: "To players it is",
  options: OPENEST_FIRST,
  initial: "open",
});

function nameFor(label: string): string {
  const id = idOf(label).slice(0, 30).replace(/-$/, "");
  // In an amount, a hyphen before a digit is a minus.
  const name = id.replace(/-(?=\d)/g, "");
  return /^\p{L}/u.test(name) && !/^d\d+$/.test(name) ? name : `the${name}`;
}

/** A condition is as open for one who has it as for the next, so the GM must not think that it will be hidden. */
function assertNoMoreOpen({ label, voice }: Affliction, wanted: Visibility): void {
  const { byDefault } = voice.topic;
  if (OPENEST_FIRST.indexOf(byDefault) < OPENEST_FIRST.indexOf(wanted))
    refuse(`“${label}” is already ${byDefault} to players. Give it in secret, or under another name.`);
}

/** The quick ways in. Each makes an ordinary rule set, which the editor can then grow. */
export function quickActions(rulesWith: RulesWith): Action[] {
  const keep = (campaign: Campaign, old: RuleSet | undefined, set: RuleSet): void => {
    try {
      exchange(campaign, rulesWith, old, readRuleSet(set));
    } catch (error) {
      throw error instanceof BadInput ? new BadInput(error.message, ["name"]) : error;
    }
  };
  const piecesIn = (campaign: Campaign): Pieces[] =>
    rulesWith(campaign.get(ruleSets).sets).compiled.map(({ pieces }) => pieces);

  const counter = defineAction({
    id: "quick.counter",
    label: "Add a counter",
    help: "Puts a number of your own on every card, or one on the whole party.",
    neverSecret: true,
    inputs: {
      who,
      name: text({ label: "Name", help: "Such as Curse, Hunger or Candles." }),
      start: number({ label: "Starts at", help: "For those chosen. Others start at 0.", initial: 0, min: 0 }),
      max: optional(number({ label: "Up to", min: 1 })),
      eachRest: number({ label: "Each rest adds", help: "For those chosen.", initial: 0, min: -99, max: 99 }),
      party: flag({ label: "One for the whole party" }),
      players,
    },
    rule(campaign, { who: chosen, name: label, start, max, eachRest, party, players }) {
      if (max !== undefined && start > max) throw new BadInput(`It cannot start above ${max}.`, ["start"]);
      const name = nameFor(label);
      const some = party ? undefined : chosen;
      // Only those who bear the mark are touched by a rest.
      const mark = some && eachRest ? `${name}-grows` : undefined;
      const whose = party ? "party" : undefined;
      const drawn = max && max <= 12 ? (party ? "clock" : "boxes") : undefined;
      const each = `${eachRest > 0 ? "+" : ""}${eachRest} each rest`;
      keep(campaign, undefined, {
        name: label,
        tracks: [{ name, label, for: whose, max, start: some ? undefined : start, drawn, players }],
        conditions: mark ? [{ name: mark, label: `${label}, ${each}`.slice(-200) }] : [],
        triggers: eachRest
          ? [
              {
                name: `${name}-at-rest`,
                for: whose,
                when: "rest",
                if: mark && `has ${mark}`,
                do: [{ change: name, by: eachRest }],
              },
            ]
          : [],
      });
      const { gauges, conditions } = piecesIn(campaign).at(-1) as Pieces;
      for (const character of some ?? []) {
        gauges[0]?.put(scopeOf(character), start);
        conditions[0]?.give(character, null);
      }
    },
  });

  const condition = defineAction({
    id: "quick.condition",
    label: "Add a condition",
    help: "Puts a condition in your own words on a card, for a time or until you end it.",
    inputs: {
      who,
      name: text({
        label: "Name",
        help: "Such as Marked, or Hears the bell.",
        suggestions: (campaign) =>
          piecesIn(campaign).flatMap(({ conditions }) => conditions.map(({ label }) => label)),
      }),
      text: optional(text({ label: "What it does" })),
      for: optional(duration({ label: "For", help: "Until ended, if left out." })),
      players,
    },
    rule(campaign, input) {
      const chosen = inPlayAmong(campaign, input.who);
      const known = () => piecesIn(campaign).flatMap(({ conditions }) => conditions);
      const name =
        known().find(({ label }) => loosely(label) === loosely(input.name))?.name ?? nameFor(input.name);
      const given = known().find((each) => each.name === name);
      if (given) assertNoMoreOpen(given, input.players);
      else {
        const old = campaign.get(ruleSets).sets.find((set) => set.name === CONDITIONS);
        const added = {
          name,
          label: input.name,
          text: input.text,
          players: input.players === "open" ? undefined : input.players,
        };
        keep(campaign, old, { name: CONDITIONS, ...old, conditions: [...(old?.conditions ?? []), added] });
      }
      together(chosen, (character) => give(character, named(known(), name, "condition"), input.for));
    },
  });

  return [counter, condition];
}
