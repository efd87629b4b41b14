import {
  type Campaign,
  choice,
  type HouseRule,
  listed,
  type Mechanic,
  type Option,
  type RuleSummary,
} from "../../../engine/index.js";
import { nameOf } from "../hero/feats.js";
import { ERAS, type Era } from "./eras.js";
import { FLAVOURS, type Flavour } from "./flavours.js";
import { GROUPS, type Group } from "./groups.js";

/** What kind of story a campaign tells. Each is left out until the Narrator settles it. */
export interface Series {
  readonly flavour?: Flavour;
  readonly group?: Group;
  readonly era?: Era;
}

function oneOf(id: string, label: string, kinds: readonly Option[]): HouseRule<string> {
  const options = [
    { id: "open", label: "Left open" },
    ...kinds.map(({ id, label, help }) => ({ id, label, help })),
  ];
  return { id, field: choice({ label, options, initial: "open" }) };
}

function groupInWords({ help, advantage, disadvantage }: Group): string {
  return `${help} Advantage: ${advantage} Disadvantage: ${disadvantage}`;
}

const flavour = oneOf("flavour", "Flavour of horror", FLAVOURS);
const group = oneOf(
  "group",
  "Kind of group",
  GROUPS.map((each) => ({ ...each, help: groupInWords(each) })),
);
const era = oneOf("era", "Era", ERAS);

export function seriesOf(campaign: Campaign): Series {
  return {
    flavour: FLAVOURS.find(({ id }) => id === campaign.houseRule(flavour)),
    group: GROUPS.find(({ id }) => id === campaign.houseRule(group)),
    era: ERAS.find(({ id }) => id === campaign.houseRule(era)),
  };
}

function inBrief(kinds: readonly Option[]): string {
  return kinds.map(({ label, help }) => `${label}: ${help}`).join(" ");
}

const GROUP_RULINGS = {
  ordinary:
    "The builder allows only ordinary levels, until you pick an option for ordinary heroes that opens heroic ones.",
  inhuman:
    "The builder lifts the limit of +5 and the six ability points, and takes extra powers and traits by name.",
};

function summaryOf(kind: Group): RuleSummary {
  const { label, heroes, paths, backgrounds } = kind;
  const suggested = paths.length
    ? ` Suggested paths: ${listed(paths)}. Suggested backgrounds: ${listed(backgrounds.map(nameOf))}.`
    : "";
  return {
    title: `Group: ${label.toLowerCase()}`,
    home: heroes ? "applied" : "reference",
    text: groupInWords(kind) + suggested,
    ruling: heroes && GROUP_RULINGS[heroes],
  };
}

export const series: Mechanic = {
  id: "true20.series",
  title: "The series",
  houseRules: [flavour, group, era],
  reference: [
    {
      title: "Flavours of horror",
      home: "reference",
      text: inBrief(FLAVOURS),
      ruling: "A flavour forbids nothing. The builder remarks on a role that is unusual in it.",
    },
    ...GROUPS.map(summaryOf),
    {
      title: "Eras",
      home: "reference",
      text: `${inBrief(ERAS)} Wealth works the same in all of them. Keep out gear that has not been invented.`,
      ruling:
        "An era may limit skills and feats, but the book names none. The builder only remarks on Computers before 1939.",
    },
    {
      title: "Adversaries",
      home: "reference",
      text: "Any creature will serve, once it has a Fear or Terror level. Keep the worst for last, and lead up to it with false alarms and everyday dangers.",
      ruling:
        "A character whose status is Adversary rolls, uses powers and leads rituals when named. They are left out of what the whole party does, and are no company for it. Give that status to a lost hero who is to return as a villain.",
    },
    {
      title: "Narrating horror",
      home: "reference",
      text: "Describe what the heroes smell, hear and touch before what they see. Know the story well enough to give it out slowly. Play after dark. Let nervous laughter pass, but do not join in for long. Take the players' wishes for the setting, and keep some of it unknown.",
    },
  ],
};
