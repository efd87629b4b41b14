import { ABILITY_NAMES, listed, signed } from "../../../../engine/index.js";
import { skillsIn } from "../../hero/feats.js";
import { type Build, upTo } from "../build.js";
import { type FeatRule, HORROR_FEATS, ruleOfFeat, SIMPLE_WEAPON_TRAINING } from "../feats.js";
import { alike, among, partsOf } from "../names.js";
import { POWERS } from "../powers.js";
import { POWER_PROGRESSIONS, type Role } from "../roles.js";
import { roleCalled, type Terms } from "../terms.js";
import { abilitiesOf, allowanceAt, combatOf, featsOf, levelsOfType, owns, ranksOf } from "../totals.js";
import { advice, type Finding, fault, open, tally } from "./remarks.js";

const SUMMONER = { level: 6, skills: ["Knowledge (supernatural)", "Knowledge (theology and philosophy)"] };

function* unmetNeeds({ needs = {} }: FeatRule, build: Build, terms: Terms): Generator<string> {
  for (const id of ["str", "cha"] as const) {
    const least = needs[id];
    if (least !== undefined && abilitiesOf(build)[id] < least) yield `${ABILITY_NAMES[id]} ${signed(least)}`;
  }
  if (needs.combat && combatOf(build, terms) < needs.combat) yield `Combat ${signed(needs.combat)}`;
  yield* (needs.feats ?? []).filter((feat) => !owns(build, terms, feat));
}

function* reviewDetail({ name, takenFor }: FeatRule, detail: string): Generator<Finding> {
  if (!takenFor) return;
  if (!detail) return yield open(`Choose ${takenFor} for ${name}.`);
  if (takenFor === "Intelligence or Constitution" && !/^(int|intelligence|con|constitution)$/i.test(detail)) {
    yield fault(`${name} uses ${takenFor}, not ${detail}.`);
  }
  if (takenFor === "two skills") {
    const count = new Set(skillsIn(detail)).size;
    if (count > 2) yield fault(`${name} is for two skills, not ${count}.`);
    if (count < 2) yield open(`Choose a second skill for ${name}.`);
  }
}

/** A feat, taken by the hero as they stand at this level. */
export function* reviewFeat(feat: string, build: Build, terms: Terms, level: number): Generator<Finding> {
  if (among(POWERS, feat)) yield fault(`${feat} is a power, not a feat.`);
  const rule = ruleOfFeat(feat);
  if (!rule) return;
  const soFar = upTo(build, level);
  const role = roleCalled(soFar.levels.at(-1)?.role ?? "", terms);
  if (rule.type && rule.type !== role.type)
    yield fault(`${rule.name} is for ${rule.type} roles, and ${role.name} is not one.`);
  const unmet = [...unmetNeeds(rule, soFar, terms)];
  if (unmet.length) yield fault(`${rule.name} needs ${listed(unmet)}.`);
  if (rule.name === SIMPLE_WEAPON_TRAINING && !build.nonCombatant)
    yield fault(`Everyone has ${rule.name}, unless they give it up.`);
  if (rule.earnedBy) yield advice(`${rule.name} needs ${rule.earnedBy}.`);
  yield* reviewDetail(rule, partsOf(feat).detail);
}

function* reviewRepeat(taken: string, before: readonly string[]): Generator<Finding> {
  const rule = ruleOfFeat(taken);
  // Only Ritual Knowledge, of the horror feats, may be taken again for something else.
  if (rule && HORROR_FEATS.includes(rule) && rule.takenFor !== "a power") {
    if (before.some((other) => ruleOfFeat(other) === rule)) yield fault(`${rule.name} is already taken.`);
    return;
  }
  const awaitsDetail = rule?.takenFor && !partsOf(taken).detail;
  if (awaitsDetail || !before.some((other) => alike(other, taken))) return;
  // Whether a feat of the core book can be taken twice is not ours to say.
  yield rule?.effect || among(POWERS, taken)
    ? fault(`${taken} is already taken.`)
    : advice(`${taken} is taken twice. See whether the core book allows it.`);
}

export function* reviewRepeats(taken: readonly string[], before: readonly string[]): Generator<Finding> {
  for (const [index, each] of taken.entries())
    yield* reviewRepeat(each, [...before, ...taken.slice(0, index)]);
}

export function* reviewPower(power: string, role: Role, build: Build, terms: Terms): Generator<Finding> {
  const { pace, listed: hasList } = POWER_PROGRESSIONS[role.powers];
  if (pace === "none") return yield fault(`${role.name} levels give no powers.`);
  if (hasList && !among(role.powerList ?? [], power))
    return yield fault(`${power} is not on the ${role.name} list.`);
  if (ruleOfFeat(power)) yield fault(`${power} is a feat, not a power.`);
  if (!build.adversary && among(terms.closedPowers, power))
    yield fault(`${power} is closed to heroes in this series.`);
  if (role.name === "Blessed" && alike(power, "Imbue Unlife") && !build.purpose?.servesVice) {
    yield fault("Imbue Unlife is only for a Blessed whose purpose serves vice.");
  }
  if (alike(power, "Summon Outsider")) {
    const trained = [...ranksOf(build).keys()];
    const unmet = SUMMONER.skills.filter((skill) => !among(trained, skill));
    if (levelsOfType(build, terms, "adept") < SUMMONER.level) unmet.unshift(`${SUMMONER.level} adept levels`);
    if (unmet.length) yield fault(`Summon Outsider needs ${listed(unmet)}.`);
  }
}

export function* reviewFeats(build: Build, terms: Terms, level: number): Generator<Finding> {
  const soFar = upTo(build, level);
  const { role = "", feats = [], powers = [] } = soFar.levels.at(-1) ?? {};
  const hasPowers = roleCalled(role, terms).powers !== "none";
  const [one, many] = hasPowers ? ["feat or power", "feats or powers"] : ["feat", "feats"];
  yield* tally(feats.length + powers.length, allowanceAt(build, terms, level).feats, one, many);
  for (const feat of feats) yield* reviewFeat(feat, build, terms, level);
  for (const power of powers) yield* reviewPower(power, roleCalled(role, terms), soFar, terms);
  const all = featsOf(soFar, terms);
  yield* reviewRepeats(feats, all.slice(0, all.length - feats.length));
  yield* reviewRepeats(
    powers,
    build.levels.slice(0, level - 1).flatMap((earlier) => earlier.powers),
  );
}
