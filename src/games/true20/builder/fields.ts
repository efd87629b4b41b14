import {
  ABILITIES,
  ABILITY_NAMES,
  byId,
  choice,
  type Field,
  flag,
  group,
  list,
  number,
  optional,
  optionsOf,
  text,
} from "../../../engine/index.js";
import { abilityField } from "../hero/actions.js";
import { splitList } from "../hero/feats.js";
import { SAVE_OPTIONS } from "../hero/hero.js";
import { BACKGROUNDS } from "./backgrounds.js";
import { type Build, LAST_LEVEL, SWAPS } from "./build.js";
import { basicLanguage, type Language } from "./languages.js";
import { ownRoles, rolesUnder } from "./terms.js";

/** A list, or one line with commas between. */
export function names(label: string, one: string, help?: string): Field<string[]> {
  const field = list({ label, help, most: 60 }, text({ label: one }));
  return {
    ...field,
    read: (raw, campaign) => field.read(splitList(field.read(raw, campaign).join(", ")), campaign),
  };
}

export const roleField = choice({
  label: "Role",
  options: (campaign) =>
    rolesUnder({ ownRoles: campaign.get(ownRoles).roles }).map(({ name }) => ({ id: name, label: name })),
});

export const levelFields = {
  feats: names("Feats", "Feat"),
  powers: names("Powers", "Power"),
  skills: names("Skills", "Skill", "Name a skill once for each rank that it gains."),
  ability: optional({
    ...abilityField("Ability to raise"),
    help: "At 6th, 12th and 18th level.",
    rare: true,
  }),
  swap: optional(choice({ label: "In place of skills", options: optionsOf(SWAPS), rare: true })),
};

const languageGroup = group(
  { label: "Language" },
  {
    name: text({ label: "Name" }),
    kind: optional(choice({ label: "Kind", options: ["native", "living", "dead"] })),
    expert: flag({ label: "Expert" }),
  },
);

/** A bare name is that language at its basic level. */
const language: Field<Language> = {
  ...languageGroup,
  read(raw, campaign) {
    const given = languageGroup.read(typeof raw === "string" ? { name: raw } : raw, campaign);
    return { ...given, kind: given.kind ?? basicLanguage(given.name).kind };
  },
};

export const purposeFields = {
  calling: optional(text({ label: "Calling" })),
  servesVice: flag({ label: "It serves vice" }),
  feats: names("Feats that it lends", "Feat"),
  powers: names("Or the power that it lends", "Power"),
};

export const buildField: Field<Build> = group(
  { label: "Build" },
  {
    abilities: group(
      { label: "Abilities", initial: {} },
      byId(ABILITIES, (id) => number({ label: ABILITY_NAMES[id], initial: 0, min: -10, max: 30 })),
    ),
    background: optional(
      choice({ label: "Background", options: BACKGROUNDS.map(({ id, name }) => ({ id, label: name })) }),
    ),
    backgroundFeats: names("Bonus feats", "Feat"),
    backgroundSkills: names("Bonus skills", "Skill"),
    levels: list(
      { label: "Levels", most: LAST_LEVEL },
      group({ label: "Level" }, { role: roleField, ...levelFields }),
    ),
    languages: list({ label: "Languages", most: 40 }, language),
    goodSave: optional(choice({ label: "Good save", options: SAVE_OPTIONS })),
    coreAbility: optional(text({ label: "Core ability" })),
    purpose: optional(group({ label: "Higher purpose" }, purposeFields)),
    nonCombatant: flag({ label: "Gives up Simple Weapon Training" }),
    adversary: flag({ label: "Adversary" }),
    gifts: names("Extra powers and traits", "Gift"),
    notes: list(
      { label: "Notes", most: 100 },
      group({ label: "Note" }, { on: text({ label: "On" }), text: text({ label: "Text", initial: "" }) }),
    ),
  },
);
