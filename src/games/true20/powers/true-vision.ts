import {
  type Character,
  choice,
  defineAction,
  defineEvent,
  type Modifier,
  type Note,
  number,
  OWN_SHEET,
  signed,
  totalOf,
} from "../../../engine/index.js";
import { passes, saveTrial, skillTrial } from "../hero/checks.js";
import type { Trial } from "../hero/retries.js";
import { opposingRoll } from "../rituals/entities.js";
import {
  adept,
  assertCanWield,
  assertHolds,
  checkLines,
  hasPower,
  rankOf,
  resistFatigue,
  wield,
} from "./adept.js";

const POWER = "true-vision";

export const looked = defineEvent<{ sees: boolean }>({
  id: "true20.trueVision",
  say: ({ sees }, name) => (sees ? `${name} sees it as it truly is.` : `${name} is deceived.`),
});

function visionLines(seer: Character): Modifier[] {
  return checkLines(seer, { source: "True Vision rank", value: rankOf(seer, POWER) });
}

function visionTrial(seer: Character, difficulty: number): Trial {
  return { label: "True Vision", difficulty, modifiers: visionLines(seer), hazards: [] };
}

export const trueVision = [
  defineAction({
    id: "vision.pierce",
    label: "See through a disguise",
    help: "A full round of True Vision, opposed by the illusion, Disguise or Stealth. It is fatiguing.",
    inputs: { adept, opposedBy: number({ label: "The concealment's bonus", min: -20, max: 80 }) },
    rule(campaign, { adept, opposedBy }) {
      assertCanWield(adept, POWER, "full-round");
      const sees = passes(adept, visionTrial(adept, opposingRoll(campaign, opposedBy, "The concealment")));
      adept.record(looked, { sees });
      resistFatigue(adept);
      wield(adept, POWER);
    },
  }),
  defineAction({
    id: "vision.resist",
    label: "Resist a bluff or illusion",
    help: "True Vision stands in for Sense Motive or Will when it is the better. It takes no effort.",
    inputs: {
      adept,
      against: choice({ label: "Against", options: ["bluff", "illusion"], initial: "bluff" }),
      difficulty: number({ label: "Difficulty", min: 0, max: 99 }),
    },
    rule(_, { adept, against, difficulty }) {
      assertHolds(adept, POWER);
      const terms = { difficulty };
      const usual =
        against === "bluff" ? skillTrial(adept, "sense-motive", terms) : saveTrial(adept, "will", terms);
      const isBetter = totalOf(visionLines(adept)) > totalOf(usual.modifiers ?? []);
      adept.record(looked, { sees: passes(adept, isBetter ? visionTrial(adept, difficulty) : usual) });
    },
  }),
];

export function visionNotes(seer: Character): Note[] {
  if (!hasPower(seer, POWER)) return [];
  return [
    {
      title: `True Vision ${signed(totalOf(visionLines(seer)))}`,
      text: "Stands in for Sense Motive against a bluff, and for Will against an illusion. A full round's look pierces concealment, for as long as they concentrate.",
      topic: OWN_SHEET,
      buttons: [
        { label: "Resist", step: { do: "vision.resist", adept: seer.name } },
        { label: "Look closely", step: { do: "vision.pierce", adept: seer.name } },
      ],
    },
  ];
}
