import { counted } from "../../../../engine/index.js";
import { type Build, upTo } from "../build.js";
import { basicLanguage, costOf, LANGUAGES } from "../languages.js";
import { alike, among, ordinal, partsOf } from "../names.js";
import type { Terms } from "../terms.js";
import { allowanceAt, backgroundSkillsOf, ranksOf } from "../totals.js";
import { advice, type Finding, fault, open, tally } from "./remarks.js";

const SPECIALISED = ["Knowledge", "Craft"];

export function* reviewSkill(skill: string, { era }: Terms): Generator<Finding> {
  if (among(SPECIALISED, skill) && !partsOf(skill).detail) yield open(`Choose a field for ${skill}.`);
  if (era && among(era.anachronisms, skill))
    yield advice(`${skill} is ahead of its time in the ${era.label} era.`);
}

export function* reviewRanks(skill: string, ranks: number, level: number): Generator<Finding> {
  // Each language is a specialty of its own, so their ranks together have no limit.
  if (ranks <= level + 3 || alike(skill, LANGUAGES)) return;
  yield fault(
    `${skill} would have ${ranks} ranks, and the limit at ${ordinal(level)} level is ${level + 3}.`,
  );
}

export function* reviewSkills(build: Build, terms: Terms, level: number): Generator<Finding> {
  const skills = build.levels[level - 1]?.skills ?? [];
  yield* tally(
    skills.length,
    allowanceAt(build, terms, level).skills,
    level === 1 ? "starting skill" : "skill rank",
  );
  const raised = level === 1 ? [...backgroundSkillsOf(build), ...skills] : skills;
  for (const [skill, ranks] of ranksOf(upTo(build, level))) {
    if (raised.some((each) => alike(each, skill))) yield* reviewRanks(skill, ranks, level);
  }
  for (const skill of new Set(skills)) yield* reviewSkill(skill, terms);
}

export function languageRanksOf(build: Build): { owned: number; spent: number } {
  const [, owned = 0] = [...ranksOf(build)].find(([skill]) => alike(skill, LANGUAGES)) ?? [];
  return { owned, spent: build.languages.reduce((sum, language) => sum + costOf(language), 0) };
}

export function* reviewLanguages(build: Build): Generator<Finding> {
  const { owned, spent } = languageRanksOf(build);
  if (spent > owned)
    yield fault(`These languages cost ${counted(spent, "rank")}, and the ${LANGUAGES} skill has ${owned}.`);
  if (spent < owned) yield open(`${counted(owned - spent, "rank")} of languages left to spend.`);
  if (build.languages.filter(({ kind }) => kind === "native").length > 1)
    yield fault("Only one tongue is native.");
  for (const [index, { name, kind }] of build.languages.entries()) {
    if (build.languages.findIndex((other) => alike(other.name, name)) < index)
      yield fault(`${name} is listed twice.`);
    if (kind === "living" && basicLanguage(name).kind === "dead")
      yield fault(`${name} is a dead language, and costs a rank more.`);
  }
}
