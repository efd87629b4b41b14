import { counted } from "../../../engine/index.js";
import { nameOf, skillsIn } from "../hero/feats.js";
import { SKILLS } from "../hero/skills.js";
import { BACKGROUNDS, backgroundCalled } from "./backgrounds.js";
import { type Build, upTo, withLevel } from "./build.js";
import { FEAT_RULES, ruleOfFeat } from "./feats.js";
import { LANGUAGES } from "./languages.js";
import { alike, among, partsOf, withDetail } from "./names.js";
import { PATHS } from "./paths.js";
import { INTELLECTUAL_POWERS, POWERS } from "./powers.js";
import { reviewRole } from "./review/career.js";
import { reviewFeat, reviewPower, reviewRepeats } from "./review/feats.js";
import type { Finding } from "./review/remarks.js";
import { reviewRanks, reviewSkill } from "./review/skills.js";
import type { Role } from "./roles.js";
import { progressionsOf } from "./roles.js";
import { rolesUnder, type Terms } from "./terms.js";
import { featsOf, ranksOf, STARTING_RANKS } from "./totals.js";

/** Something that could be chosen next. */
export interface Candidate {
  readonly name: string;
  readonly help?: string;
  /** The rule that choosing it would break. */
  readonly whyNot?: string;
}

function judged(name: string, help: string | undefined, findings: Iterable<Finding>): Candidate {
  const all = [...findings];
  const said = (kind: Finding["kind"]): string[] =>
    all.flatMap((each) => (each.kind === kind ? each.text : []));
  return {
    name,
    help: [help, ...said("advice")].filter(Boolean).join(" "),
    whyNot: said("fault").join(" ") || undefined,
  };
}

function distinct(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}

const FEATS = [
  ...new Set([
    ...FEAT_RULES.map(({ name }) => name),
    ...distinct(
      [
        ...BACKGROUNDS.flatMap(({ feats, favoured }) => [...feats.from, ...favoured]),
        ...PATHS.flatMap(({ feats }) => feats),
        ...FEAT_RULES.flatMap(({ needs }) => needs?.feats ?? []),
      ].map((feat) => partsOf(feat).name),
    ),
  ]),
];

const NAMED_SKILLS = distinct([
  ...SKILLS.filter((id) => !id.startsWith("knowledge-")).map(nameOf),
  ...BACKGROUNDS.flatMap(({ skills }) => skills.from),
  ...PATHS.flatMap(({ skills }) => skills),
  "Craft (gunsmith)",
]);

const GENERAL_SKILLS = distinct(NAMED_SKILLS.map((skill) => partsOf(skill).name));

export function roleCandidates(build: Build, terms: Terms, level: number): Candidate[] {
  return rolesUnder(terms).map((role) => {
    const findings = reviewRole(withLevel(build, level, { role: role.name, swap: undefined }), terms, level);
    return judged(role.name, `${progressionsOf(role).join(", ")}.`, findings);
  });
}

/** The feats that the horror rules name. Any other may be typed. */
export function featCandidates(
  build: Build,
  terms: Terms,
  level: number,
  names: readonly string[] = FEATS,
): Candidate[] {
  const owned = featsOf(upTo(build, level), terms);
  const favoured = backgroundCalled(build.background)?.favoured ?? [];
  return names.map((name) => {
    const effect = ruleOfFeat(name)?.effect ?? "In the core book.";
    return judged(name, among(favoured, name) ? `Favoured by the background. ${effect}` : effect, [
      ...reviewFeat(name, build, terms, level),
      ...reviewRepeats([name], owned),
    ]);
  });
}

export function powerCandidates(build: Build, terms: Terms, level: number, role: Role): Candidate[] {
  const soFar = upTo(build, level);
  const owned = soFar.levels.flatMap(({ powers }) => powers);
  return distinct([...(role.powerList ?? []), ...POWERS]).map((name) =>
    judged(name, role.name === "Intellectual" ? INTELLECTUAL_POWERS[name] : undefined, [
      ...reviewPower(name, role, soFar, terms),
      ...reviewRepeats([name], owned),
    ]),
  );
}

/** After 1st level, the skills that are already known come first. */
export function skillCandidates(
  build: Build,
  terms: Terms,
  level: number,
  names?: readonly string[],
): Candidate[] {
  const known = [...ranksOf(upTo(build, level))];
  const first = level === 1 ? [] : known.map(([skill]) => skill);
  const offered = names ?? [...first, ...GENERAL_SKILLS.filter((skill) => !among(first, skill))];
  return offered.map((name) => {
    const [, ranks = 0] = known.find(([skill]) => alike(skill, name)) ?? [];
    const help = ranks ? `Has ${counted(ranks, "rank")}.` : undefined;
    const raised = ranks + (level === 1 ? STARTING_RANKS : 1);
    return judged(name, help, [...reviewSkill(name, terms), ...reviewRanks(name, raised, level)]);
  });
}

/** What a feat or skill must still be told before it means anything. */
export interface Wanted {
  readonly question: string;
  readonly answers: readonly string[];
  complete(answer: string): string;
}

export function wantedBy(written: string, build: Build): Wanted | undefined {
  const { name, detail } = partsOf(written);
  const takenFor = ruleOfFeat(written)?.takenFor;
  const given = skillsIn(detail);
  if (given.length >= (takenFor === "two skills" ? 2 : 1)) return undefined;
  const complete = (answer: string): string => withDetail(name, [...given, answer].join(", "));
  const skills = [...ranksOf(build).keys()].filter((skill) => skill !== LANGUAGES && !among(given, skill));
  if (takenFor) {
    const answers = {
      "a skill": skills,
      "two skills": skills,
      "a hazard": ["Sanity saves", "Fatigue saves"],
      "a power": POWERS,
      "Intelligence or Constitution": ["Intelligence", "Constitution"],
    }[takenFor];
    const question = given.length ? `a second skill for ${name}` : `${takenFor} for ${name}`;
    return { question, answers, complete };
  }
  const fields = NAMED_SKILLS.map(partsOf)
    .filter((skill) => skill.name === name && skill.detail)
    .map((skill) => skill.detail);
  return fields.length ? { question: `a field of ${name}`, answers: fields, complete } : undefined;
}
