import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  byId,
  idOf,
  type Modifier,
  totalOf,
} from "../../../engine/index.js";
import { readFeat } from "../hero/feats.js";
import { type Hero, SAVES, type Save } from "../hero/hero.js";
import { backgroundCalled, granted } from "./backgrounds.js";
import { type Build, upTo } from "./build.js";
import { SIMPLE_WEAPON_TRAINING } from "./feats.js";
import { alike, withDetail } from "./names.js";
import { COMBAT, POWER_PROGRESSIONS, powerRank, type Role, type RoleType } from "./roles.js";
import { roleCalled, type Terms } from "./terms.js";

export const STARTING_RANKS = 4;
const STARTING_FEATS = 4;

export function abilitiesOf({ abilities, levels }: Build): Record<Ability, number> {
  return byId(ABILITIES, (id) => abilities[id] + levels.filter(({ ability }) => ability === id).length);
}

/** The progressions that each level follows, with an ordinary's trade worked in. */
export function careerOf(build: Build, terms: Terms): Role[] {
  return build.levels.map(({ role: name, swap }) => {
    const role = roleCalled(name, terms);
    if (!swap || swap === "feat") return role;
    return swap === "combat" ? { ...role, combat: "slow" } : { ...role, goodSave: swap };
  });
}

export function levelsOfType(build: Build, terms: Terms, type: RoleType): number {
  return careerOf(build, terms).filter((role) => role.type === type).length;
}

/** The role of the first level that is not an ordinary one. */
export function heroicRoleOf(build: Build, terms: Terms): Role | undefined {
  return careerOf(build, terms).find((role) => role.type !== "ordinary");
}

/** Each role's levels are counted together, rounded down, and then added to the others. */
function byRole(career: readonly Role[], perLevel: (role: Role) => number): Modifier[] {
  return [...new Set(career.map(({ name }) => name))].map((source) => {
    // Counted in twelfths, so that thirds add up exactly.
    const twelfths = career
      .filter(({ name }) => name === source)
      .reduce((sum, role) => sum + 12 * perLevel(role), 0);
    return { source, value: Math.floor(twelfths / 12) };
  });
}

export function combatOf(build: Build, terms: Terms): number {
  return totalOf(byRole(careerOf(build, terms), (role) => COMBAT[role.combat].perLevel));
}

export function saveOf(build: Build, terms: Terms, save: Save): Modifier[] {
  const career = careerOf(build, terms);
  const isGood = ({ goodSave }: Role): boolean =>
    (goodSave === "chosen" ? build.goodSave : goodSave) === save;
  // An ordinary who trades for one good save still has no bonus to the others.
  const normal = (role: Role): number => (role.type === "ordinary" ? 0 : 1 / 3);
  const perLevel = (role: Role): number => (isGood(role) ? 1 / 2 : normal(role));
  const abilities = abilitiesOf(build);
  const { ability } = SAVES[save];
  return [
    { source: "Good save", value: career.some(isGood) ? 2 : 0 },
    ...byRole(career, perLevel).map(({ source, value }) => ({ source: `${source} levels`, value })),
    { source: ABILITY_NAMES[ability], value: abilities[ability] },
    { source: "Iron Will", value: save === "will" && owns(build, terms, "Iron Will") ? 2 : 0 },
    { source: "Lucky", value: owns(build, terms, "Lucky") ? Math.max(0, abilities.cha) : 0 },
  ].filter(({ value }) => value);
}

export function backgroundSkillsOf(build: Build): readonly string[] {
  const background = backgroundCalled(build.background);
  return background ? granted(background.skills, build.backgroundSkills) : [];
}

/** What the background offers, whether or not the hero is heroic enough to have it yet. */
export function backgroundFeatsOf(build: Build): readonly string[] {
  const background = backgroundCalled(build.background);
  if (!background) return [];
  const talent = withDetail("Talented", backgroundSkillsOf(build).join(", "));
  return granted(background.feats, background.talentedInItsSkills ? [talent] : build.backgroundFeats);
}

export function featsOf(build: Build, terms: Terms): string[] {
  const fromBackground = heroicRoleOf(build, terms) ? backgroundFeatsOf(build) : [];
  return [...fromBackground, ...build.levels.flatMap(({ feats }) => feats)];
}

export function owns(build: Build, terms: Terms, feat: string): boolean {
  if (feat === SIMPLE_WEAPON_TRAINING && !build.nonCombatant) return true;
  return featsOf(build, terms).some((each) => alike(each, feat));
}

/** Ranks by skill, each under the spelling that it was first taken with. */
export function ranksOf(build: Build): Map<string, number> {
  const ranks = new Map<string, number>();
  const add = (skill: string, gained: number): void => {
    const name = [...ranks.keys()].find((known) => alike(known, skill)) ?? skill;
    ranks.set(name, (ranks.get(name) ?? 0) + gained);
  };
  for (const skill of backgroundSkillsOf(build)) add(skill, STARTING_RANKS);
  for (const [index, { skills }] of build.levels.entries()) {
    for (const skill of skills) add(skill, index ? 1 : STARTING_RANKS);
  }
  return ranks;
}

/** A power's rank follows the levels in roles that advance as fast as the one that taught it. */
export function powersOf(build: Build, terms: Terms): { name: string; rank: number; role: string }[] {
  const paces = careerOf(build, terms).map((role) => POWER_PROGRESSIONS[role.powers].pace);
  return build.levels.flatMap(({ powers, role }, index) => {
    const pace = paces[index] ?? "none";
    const rank = pace === "none" ? 0 : powerRank(pace, paces.filter((each) => each === pace).length);
    return powers.map((name) => ({ name, rank, role }));
  });
}

/** The role that gives the core ability: the first, unless a kind Narrator waits for the first heroic one. */
export function coreRoleOf(build: Build, terms: Terms): Role | undefined {
  const heroic = heroicRoleOf(build, terms);
  return terms.lateCoreAbility || careerOf(build, terms)[0]?.type !== "ordinary" ? heroic : undefined;
}

export function coreAbilityOf(build: Build, terms: Terms): string | undefined {
  const role = coreRoleOf(build, terms);
  return role && (build.coreAbility ?? role.coreAbility);
}

/** How many feats or powers, and how many skills, a level gives. */
export function allowanceAt(build: Build, terms: Terms, level: number): { feats: number; skills: number } {
  const soFar = upTo(build, level);
  const { role: name = "", swap } = soFar.levels.at(-1) ?? {};
  const role = roleCalled(name, terms);
  const heroicFeats = level === 1 ? STARTING_FEATS + Number(build.nonCombatant) : 1;
  return {
    feats: role.type === "ordinary" ? Number(swap === "feat") : heroicFeats,
    skills: swap ? 0 : Math.max(0, role.skills + abilitiesOf(soFar).int),
  };
}

const UNTRAINED = -4;

/** The bonus to hit with each kind of weapon. Abilities and feats are the sheet's, which the GM may have corrected. */
export function attacksOf(
  build: Build,
  terms: Terms,
  sheet: Pick<Hero, "str" | "dex" | "feats"> = {
    ...abilitiesOf(build),
    feats: featsOf(build, terms).map(readFeat),
  },
): Modifier[] {
  const [str, dex] = [sheet.str ?? 0, sheet.dex ?? 0];
  const combat = combatOf(build, terms);
  const has = (feat: string): boolean =>
    (feat === SIMPLE_WEAPON_TRAINING && !build.nonCombatant) ||
    sheet.feats.some(({ id }) => id === idOf(feat));
  const trainedBy = (source: string, feat: string): Modifier => ({
    source,
    value: combat + dex + (has(feat) ? 0 : UNTRAINED),
  });
  const weapons = [
    trainedBy("Simple weapons", SIMPLE_WEAPON_TRAINING),
    trainedBy("Martial weapons", "Weapon Training"),
    trainedBy("Firearms", "Firearms Training"),
  ];
  if (has("Impromptu Weapon Proficiency"))
    weapons.push({ source: "Improvised weapons", value: combat + dex - 2 });
  if (has("Brute Force"))
    weapons.push({ source: "Brute Force, if trained in the weapon", value: combat + str });
  return weapons;
}

/** `Arcanist 3, Warrior 1`. */
export function rolesInWords({ levels }: Build): string {
  const roles = levels.map(({ role }) => role);
  return [...new Set(roles)]
    .map((role) => `${role} ${roles.filter((each) => each === role).length}`)
    .join(", ");
}
