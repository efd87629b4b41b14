import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  BadInput,
  byId,
  characterEntry,
  choice,
  type Field,
  flag,
  idOf,
  keysOf,
  list,
  nullable,
  number,
  optional,
  quoted,
  text,
} from "../../../engine/index.js";
import { isRecord } from "../../../engine/json.js";
import { injured } from "../../common/harm.js";
import { FATIGUE, tiredness } from "./fatigue.js";
import { CORE_ABILITIES, featName, nameOf, readFeat, splitList } from "./feats.js";
import { WOUNDS, wounds } from "./harm.js";
import { type Hero, HIGHEST_LEVEL, hero, SAVES, type Save } from "./hero.js";
import { levelCorrected } from "./level.js";
import { skillId, skillName } from "./skills.js";

const FEATS_THAT_BEAR_ON_HORROR = [
  "Alternate Approach (Constitution)",
  "Alternate Approach (Intelligence)",
  "Cold-Blooded",
  "Inspire (Commanding Voice)",
  "Iron Will",
  "Jaded",
  "Loner",
  "Lucky",
  "Second Chance (Fatigue saves)",
  "Second Chance (Sanity saves)",
];

const SKILLS_THAT_BEAR_ON_HORROR = [
  "Gather Information 4",
  "Knowledge (behavioral sciences) 4",
  "Knowledge (supernatural) 4",
  "Knowledge (theology and philosophy) 4",
  "Research 4",
];

function ability(id: Ability): Field<number | null> {
  return nullable(number({ label: ABILITY_NAMES[id], initial: 0, min: -10, max: 40 }));
}

function save(id: Save): Field<number | undefined> {
  const { name, ability } = SAVES[id];
  const help = `The total. ${ABILITY_NAMES[ability]}, if left out.`;
  return optional(number({ label: name, help, min: -20, max: 80 }));
}

/** A list, or one line with commas. A comma inside brackets splits nothing, even where YAML took it to. */
function names(label: string, one: string, suggestions: readonly string[], rare = true): Field<string[]> {
  const field = list({ label, rare }, text({ label: one, suggestions: () => suggestions }));
  return { ...field, read: (raw, campaign) => splitList(field.read(raw, campaign).join(", ")) };
}

const skillList = {
  ...names("Skills", "Skill", SKILLS_THAT_BEAR_ON_HORROR, false),
  help: "With their ranks, as in Research 4.",
};

/** `Research 4`, or `{ research: 4 }`. */
const skills: Field<string[]> = {
  ...skillList,
  read(raw, campaign) {
    const lines = isRecord(raw) ? Object.entries(raw).map((pair) => pair.join(" ")) : raw;
    return skillList.read(lines, campaign).map((line) => skillLine(readRanks(line)));
  },
};

function readRanks(line: string): [skill: string, ranks: number] {
  const [, skill, ranks] = /^(.*[\p{L})])[\s:+]+(\d\d?)$/u.exec(line) ?? [];
  if (!skill) throw new BadInput(`${quoted(line)} needs a skill and its ranks. Try "Research 4".`);
  return [skillId(skill), Number(ranks)];
}

function skillLine([skill, ranks]: [string, number]): string {
  return `${skillName(skill)} ${ranks}`;
}

/** What a character's ability and feats put into a save. */
function innate(sheet: Hero, id: Save): number {
  const has = (feat: string): boolean => sheet.feats.some((each) => each.id === feat);
  const luck = has("lucky") ? Math.max(0, sheet.cha ?? 0) : 0;
  const ironWill = id === "will" && has("iron-will") ? 2 : 0;
  return (sheet[SAVES[id].ability] ?? 0) + ironWill + luck;
}

export const heroEntry = characterEntry({
  fields: {
    level: number({ label: "Level", initial: 1, min: 1, max: HIGHEST_LEVEL }),
    ...byId(ABILITIES, ability),
    ...byId(keysOf(SAVES), save),
    feats: names("Feats", "Feat", FEATS_THAT_BEAR_ON_HORROR, false),
    skills,
    virtue: optional(nullable(text({ label: "Virtue" }))),
    vice: optional(nullable(text({ label: "Vice" }))),
    coreAbility: optional(
      nullable(text({ label: "Core ability", suggestions: () => keysOf(CORE_ABILITIES) })),
    ),
    powers: names("Powers", "Power", []),
    adeptLevel: number({ label: "Adept levels", initial: 0, min: 0, max: HIGHEST_LEVEL, rare: true }),
    expertLevel: number({ label: "Expert levels", initial: 0, min: 0, max: HIGHEST_LEVEL, rare: true }),
    wealth: number({ label: "Wealth", initial: 0, min: -10, max: 99, rare: true }),
    minion: flag({ label: "Minion", help: "Any failed Sanity save has its worst result.", rare: true }),
    ordinary: flag({ label: "Ordinary", help: "No heroic role, and so no Conviction.", rare: true }),
    wound: choice({ label: "Damage track", options: WOUNDS, initial: "unhurt", rare: true }),
    fatigue: choice({ label: "Fatigue", options: FATIGUE, initial: "fresh", rare: true }),
  },
  read(character) {
    const sheet = character.get(hero);
    return {
      ...sheet,
      ...character.get(wounds),
      ...character.get(tiredness),
      feats: sheet.feats.map(featName),
      powers: sheet.powers.map(nameOf),
      coreAbility: sheet.coreAbility && nameOf(sheet.coreAbility),
      skills: Object.entries(sheet.skills).map(skillLine),
    };
  },
  write(character, { feats, powers, coreAbility, skills, wound, fatigue, level, ...plain }, isNew) {
    if (level !== undefined) character.set(hero, { level });
    // First, so that a number typed along with it has the last word.
    if (level !== undefined && !isNew) character.campaign.announce(levelCorrected, character);
    const before = character.get(hero);
    character.set(hero, plain);
    if (feats) character.set(hero, { feats: feats.map(readFeat) });
    if (powers) character.set(hero, { powers: powers.map(idOf) });
    if (coreAbility !== undefined) character.set(hero, { coreAbility: coreAbility && idOf(coreAbility) });
    if (skills) character.set(hero, { skills: Object.fromEntries(skills.map(readRanks)) });
    // A save that was not typed follows its ability and feats.
    for (const id of keysOf(SAVES)) {
      const moved = innate(character.get(hero), id) - innate(before, id);
      character.set(hero, { [id]: plain[id] ?? before[id] + moved });
    }
    const isWorse = wound && WOUNDS.indexOf(wound) > WOUNDS.indexOf(character.get(wounds).wound);
    if (wound) character.set(wounds, { wound });
    if (isWorse) character.campaign.announce(injured, character);
    if (fatigue) character.set(tiredness, { fatigue });
  },
});
