import { ABILITIES, type Character, definePart, idOf, OWN_SHEET, totalOf } from "../../../engine/index.js";
import { same } from "../../../engine/json.js";
import { readFeat } from "../hero/feats.js";
import { type Hero, hero } from "../hero/hero.js";
import { skillId } from "../hero/skills.js";
import type { Build } from "./build.js";
import { costOf, LANGUAGES } from "./languages.js";
import { alike, among } from "./names.js";
import { POWERS } from "./powers.js";
import { type Terms, termsOf } from "./terms.js";
import {
  abilitiesOf,
  coreAbilityOf,
  featsOf,
  heroicRoleOf,
  levelsOfType,
  powersOf,
  ranksOf,
  saveOf,
} from "./totals.js";

/** `gave` is what the build last put on the sheet, so that a revision can tell it from what play has done since. */
export const built = definePart<{ build: Build | null; gave: Given | null }>({
  id: "true20.build",
  topic: OWN_SHEET,
  initial: { build: null, gave: null },
});

export function builtFrom(character: Character): Build | null {
  return character.get(built).build;
}

const NUMBERS = [...ABILITIES, "fort", "ref", "will", "adeptLevel", "expertLevel"] as const;

type Given = Pick<
  Hero,
  (typeof NUMBERS)[number] | "feats" | "powers" | "skills" | "coreAbility" | "ordinary"
>;

function givenBy(build: Build, terms: Terms): Given {
  const coreAbility = coreAbilityOf(build, terms);
  const skills = [...ranksOf(build)].filter(([skill]) => !alike(skill, LANGUAGES));
  const languages = build.languages.map((each) => [`Language (${each.name})`, costOf(each)] as const);
  const powers = [
    ...powersOf(build, terms).map(({ name }) => name),
    ...build.gifts.filter((gift) => among(POWERS, gift)),
  ];
  return {
    ...abilitiesOf(build),
    fort: totalOf(saveOf(build, terms, "fort")),
    ref: totalOf(saveOf(build, terms, "ref")),
    will: totalOf(saveOf(build, terms, "will")),
    adeptLevel: levelsOfType(build, terms, "adept"),
    expertLevel: levelsOfType(build, terms, "expert"),
    feats: featsOf(build, terms).map(readFeat),
    powers: powers.map(idOf),
    skills: Object.fromEntries([...skills, ...languages].map(([skill, ranks]) => [skillId(skill), ranks])),
    coreAbility: coreAbility ? idOf(coreAbility) : null,
    ordinary: !heroicRoleOf(build, terms),
  };
}

/** Each of `taken` removes one item, since a feat can be held twice. */
function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of taken) {
    const index = left.findIndex((each) => same(each, item));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The sheet's list, less what the build has dropped, and with what it has added unless play got there first. */
function movedList<Item>(now: readonly Item[], from: readonly Item[], to: readonly Item[]): Item[] {
  const [dropped, added, gainedInPlay] = [without(from, to), without(to, from), without(now, from)];
  return [...without(now, dropped), ...without(added, gainedInPlay)];
}

/** Moves the sheet by as much as the build has moved. The GM's corrections, and what was learned in play, stay. */
function moved(sheet: Hero, from: Given, to: Given): Partial<Hero> {
  const ranks = new Map(Object.entries(sheet.skills));
  for (const [skill, lost] of Object.entries(from.skills)) ranks.set(skill, (ranks.get(skill) ?? 0) - lost);
  for (const [skill, gained] of Object.entries(to.skills)) ranks.set(skill, (ranks.get(skill) ?? 0) + gained);
  return {
    ...Object.fromEntries(
      NUMBERS.map((id) => [id, sheet[id] === null ? null : sheet[id] + (to[id] ?? 0) - (from[id] ?? 0)]),
    ),
    feats: movedList(sheet.feats, from.feats, to.feats),
    powers: movedList(sheet.powers, from.powers, to.powers),
    skills: Object.fromEntries([...ranks].filter(([, count]) => count > 0)),
    coreAbility: from.coreAbility === to.coreAbility ? sheet.coreAbility : to.coreAbility,
    ordinary: from.ordinary === to.ordinary ? sheet.ordinary : to.ordinary,
  };
}

/** Fills in the hero's sheet, all but the level. */
export function adopt(character: Character, build: Build): void {
  const { gave } = character.get(built);
  const gives = givenBy(build, termsOf(character.campaign));
  character.set(hero, gave ? moved(character.get(hero), gave, gives) : gives);
  character.set(built, { build, gave: gives });
}
