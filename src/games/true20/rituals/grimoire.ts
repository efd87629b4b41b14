import { within } from "../../../engine/errors.js";
import {
  ABILITY_NAMES,
  BadInput,
  choice,
  defineAction,
  defineEvent,
  definePart,
  duration,
  type Field,
  flag,
  group,
  type InputOf,
  list,
  number,
  optional,
  optionsOf,
  type StoredKind,
  spelledOut,
  text,
  totalOf,
} from "../../../engine/index.js";
import { renamed } from "../../common/renaming.js";
import { replacedAmong, replaces } from "../../common/replacing.js";
import { POWERS } from "../builder/powers.js";
import { difficultyLines, RITUAL_ABILITIES, ritualSeconds } from "./formula.js";
import type { RitualTerms } from "./reckoning.js";

const MOST_RITUALS = 200;

const DESIGN = {
  name: text({ label: "Name" }),
  power: optional(text({ label: "Based on the power", suggestions: () => POWERS })),
  ability: choice({ label: "Ability checked", options: RITUAL_ABILITIES, initial: "cha" }),
  powerDifficulty: number({ label: "The power's Difficulty", initial: 10, min: 0, max: 100 }),
  powerTime: optional(
    duration({
      label: "Time to use the power",
      help: "Blank for a move or standard action.",
    }),
  ),
  fatiguing: flag({ label: "Fatiguing" }),
  maintenance: flag({ label: "Maintenance" }),
  concentration: flag({ label: "Concentration" }),
  requiredPowers: number({ label: "Powers required", initial: 0, min: 0, max: 20 }),
  requiredLevel: number({ label: "Level required", initial: 0, min: 0, max: 40 }),
  requiredRank: number({ label: "Power rank required", initial: 0, min: 0, max: 43 }),
  effects: number({ label: "Effects", initial: 1, min: 1, max: 20 }),
  fewestAssistants: number({ label: "Assistants needed", initial: 0, min: 0, max: 100 }),
  components: optional(text({ label: "Components" })),
  aids: list(
    { label: "What gives the ritualist a bonus", most: 20 },
    group(
      { label: "Aid" },
      { name: text({ label: "Aid" }), bonus: number({ label: "Bonus", initial: 1, min: 1, max: 20 }) },
    ),
  ),
  terrorLevel: optional(
    number({ label: "Terror level", help: "Everyone present saves, if it works.", min: 0, max: 40 }),
  ),
  corrupts: choice({
    label: "Corruption",
    initial: "nobody",
    options: [
      { id: "nobody", label: "None" },
      { id: "ritualist", label: "The ritualist, if it works" },
      { id: "everyone", label: "All who take part, either way" },
    ],
  }),
  damage: number({ label: "Ability damage to the ritualist", initial: 0, min: 0, max: 10 }),
  damagedAbility: choice({
    label: "Ability damaged",
    options: optionsOf(ABILITY_NAMES),
    initial: "con",
  }),
  success: optional(text({ label: "If it works", long: true })),
  failure: optional(text({ label: "If it fails", long: true })),
};

/** A ritual of the GM's own. */
export type Design = Omit<InputOf<typeof DESIGN>, "power"> & { readonly power: string };

/** A design's terms, before anyone is chosen to perform it. */
export type Sketch = Omit<RitualTerms, "ability" | "assistants">;

export const grimoire = definePart<{ rituals: readonly Design[] }>({
  id: "true20.grimoire",
  initial: { rituals: [] },
});

const ritualChoice = choice({
  label: "Ritual",
  options: (campaign) => campaign.get(grimoire).rituals.map(({ name }) => ({ id: name, label: name })),
});

export const ownRitual: Field<string> = {
  ...ritualChoice,
  shape: (campaign) => ({ ...ritualChoice.shape(campaign), names: "ritual" }),
};

const designed = defineEvent<{ ritual: string; difficulty: number; seconds: number }>({
  id: "true20.ritualDesigned",
  say: ({ ritual, difficulty, seconds }) =>
    `The ritual ${ritual} is written down: Difficulty ${difficulty}, ${spelledOut(seconds)}.`,
});

const discarded = defineEvent<{ ritual: string }>({
  id: "true20.ritualDiscarded",
  tone: "quiet",
  say: ({ ritual }) => `The ritual ${ritual} is taken out of the campaign.`,
});

export const grimoireActions = [
  defineAction({
    id: "ritual.design",
    label: "Save a ritual",
    help: "Turns a power into a ritual, and keeps it with the campaign in place of any of the same name.",
    unlisted: true,
    inputs: { ...DESIGN, replaces },
    picture: (_, design): Sketch => ({
      difficulty: difficultyLines(design),
      aids: design.aids.map(({ name, bonus }) => ({ source: name, value: bonus })),
      seconds: ritualSeconds(design),
      fatiguing: design.fatiguing,
    }),
    rule(campaign, { replaces, ...input }) {
      const design = { ...input, power: input.power ?? input.name };
      const seconds = within(["powerTime"], () => ritualSeconds(design));
      const { rituals } = campaign.get(grimoire);
      const replaced = replacedAmong(rituals, design.name, replaces);
      const others = rituals.filter((each) => each !== replaced);
      if (replaced && replaced.name !== design.name)
        campaign.announce(renamed, campaign, "ritual", replaced.name, design.name);
      if (others.length >= MOST_RITUALS)
        throw new BadInput(`A campaign holds at most ${MOST_RITUALS} rituals.`);
      campaign.set(grimoire, { rituals: [...others, design].sort((a, b) => (a.name < b.name ? -1 : 1)) });
      campaign.record(designed, {
        ritual: design.name,
        difficulty: totalOf(difficultyLines(design)),
        seconds,
      });
    },
  }),
  defineAction({
    id: "ritual.discard",
    label: "Discard a ritual",
    help: "Takes one of your own rituals out of the campaign.",
    unlisted: true,
    inputs: { ritual: ownRitual },
    rule(campaign, { ritual }) {
      campaign.set(grimoire, {
        rituals: campaign.get(grimoire).rituals.filter(({ name }) => name !== ritual),
      });
      campaign.record(discarded, { ritual });
    },
  }),
];

export const grimoireKinds: readonly StoredKind[] = [grimoire, designed, discarded];
