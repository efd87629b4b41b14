import type { Ability } from "../../../engine/index.js";
import { type Build, blankBuild, levelIn, upTo, withLevel } from "./build.js";
import { basicLanguage, LANGUAGES } from "./languages.js";
import { alike } from "./names.js";
import type { Path } from "./paths.js";
import { ORDINARY } from "./roles.js";
import { roleCalled, type Terms, whyOrdinary } from "./terms.js";
import { allowanceAt, backgroundFeatsOf, backgroundSkillsOf, heroicRoleOf, ranksOf } from "./totals.js";

/** A path's hero, with six points on its key abilities. Where the series starts ordinary, it lends only skills. */
export function startFrom(path: Path, terms: Terms, adversary = false): Build {
  const [first, second] = path.keyAbilities;
  const third: Ability = path.keyAbilities.includes("wis") ? "con" : "wis";
  const [background, backgroundSkills, backgroundFeats = []] = path.background;
  const ordinary = !adversary && whyOrdinary(1, terms) !== undefined;
  const blank = blankBuild(ordinary ? ORDINARY.name : path.role);
  const origin: Build = {
    ...blank,
    adversary,
    abilities: { ...blank.abilities, [first]: 3, [second]: 2, [third]: 1 },
    background,
    backgroundSkills,
    backgroundFeats,
    goodSave: roleCalled(path.role, terms).goodSave === "chosen" ? "will" : undefined,
  };
  const skills = path.skills.slice(0, allowanceAt(origin, terms, 1).skills);
  const powers = (path.powers ?? []).filter((power) => adversary || !terms.closedPowers.includes(power));
  return {
    ...withLevel(origin, 1, ordinary ? { skills } : { skills, feats: path.feats, powers }),
    languages: skills.includes("Languages") ? (path.languages ?? []).map(basicLanguage) : [],
  };
}

/** What a new background gives for nothing is no longer paid for at 1st level, and those picks come free. */
export function withBackground(build: Build, background: string): Build {
  const changed = { ...build, background, backgroundFeats: [], backgroundSkills: [] };
  const without = (taken: readonly string[] = [], given: readonly string[]): string[] =>
    taken.filter((each) => !given.some((gift) => alike(gift, each)));
  return withLevel(changed, 1, {
    feats: without(build.levels[0]?.feats, backgroundFeatsOf(changed)),
    skills: without(build.levels[0]?.skills, backgroundSkillsOf(changed)),
  });
}

/** One level more, with nothing chosen: ordinary if it must be, or else in the hero's latest heroic role. */
export function withNextLevel(build: Build, terms: Terms): Build {
  const mustBeOrdinary = !build.adversary && whyOrdinary(build.levels.length + 1, terms);
  const latest = heroicRoleOf({ ...build, levels: build.levels.toReversed() }, terms);
  const role = mustBeOrdinary ? ORDINARY : (latest ?? ORDINARY);
  return { ...build, levels: [...build.levels, levelIn(role.name)] };
}

/** Spends a level's ranks, one each, on the skills that were raised most lately and then on the others known. */
export function withUsualSkills(build: Build, terms: Terms, level: number): Build {
  const before = upTo(build, level - 1);
  const latest = before.levels.findLast(({ skills }) => skills.length)?.skills ?? [];
  const known = [...new Set([...latest, ...ranksOf(before).keys()])].filter((skill) => skill !== LANGUAGES);
  return withLevel(build, level, { skills: known.slice(0, allowanceAt(build, terms, level).skills) });
}
