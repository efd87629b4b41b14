import type { Build } from "../build.js";
import { alike, among, ordinal } from "../names.js";
import { ROLES, type Role } from "../roles.js";
import { roleCalled, rolesUnder, type Terms, whyOrdinary } from "../terms.js";
import { careerOf, coreAbilityOf, coreRoleOf } from "../totals.js";
import { reviewFeat, reviewPower } from "./feats.js";
import { advice, type Finding, fault, open } from "./remarks.js";

export function raisesAnAbility(level: number): boolean {
  return level % 6 === 0;
}

export function* reviewRole(build: Build, terms: Terms, level: number): Generator<Finding> {
  const { role: name = "", swap, ability } = build.levels[level - 1] ?? {};
  if (!rolesUnder(terms).some((role) => alike(role.name, name)))
    return yield fault(`There is no role called ${name}.`);
  const role = roleCalled(name, terms);
  const heroic = role.type !== "ordinary";
  const isNew = build.levels.findIndex((each) => each.role === name) === level - 1;

  if (!build.adversary) {
    const mustBeOrdinary = heroic && whyOrdinary(level, terms);
    if (mustBeOrdinary) yield fault(mustBeOrdinary);
    else if (terms.closedRoles.includes(role.name))
      yield fault(`In this series the ${role.name} role is for adversaries only.`);
    else if (!heroic && level === 1 && terms.ordinaryHeroes === "hero-first")
      yield fault("In this series everyone starts in a heroic role.");
    const { usualRoles, otherRoles } = terms.flavour ?? {};
    if (isNew && otherRoles && ROLES.includes(role) && !usualRoles?.includes(role.name))
      yield advice(otherRoles);
  }
  if (swap && heroic) yield fault("Only an ordinary level can trade its skills.");
  else if (swap && !terms.ordinarySwaps && !build.adversary)
    yield fault("In this series ordinary levels do not trade their skills.");
  if (isNew && role.goodSave === "chosen" && !build.goodSave) yield open("Choose the good save.");
  if (ability && !raisesAnAbility(level))
    yield fault(`Abilities rise at 6th, 12th and 18th level, not at ${ordinal(level)}.`);
  if (!ability && raisesAnAbility(level)) yield open("Choose an ability to raise.");
  if (level === 1 && build.nonCombatant && role.type !== "expert") {
    yield fault("Only a hero who starts in an expert role can give up Simple Weapon Training.");
  }
}

/** A higher purpose can lend a power to a role that has none of its own. */
export function asLender(role: Role): Role {
  return role.powers === "none" ? { ...role, powers: "fast-unlimited" } : role;
}

function* reviewPurpose(build: Build, terms: Terms): Generator<Finding> {
  const { calling, feats = [], powers = [] } = build.purpose ?? {};
  if (!calling) yield open("Name the higher purpose.");
  const worth = feats.length + 2 * powers.length;
  if (worth > 2) yield fault("A higher purpose lends two feats or one power, and no more.");
  if (worth < 2) yield open("Choose the two feats, or the one power, that the purpose lends.");
  const role = coreRoleOf(build, terms);
  if (!role) return;
  const level = careerOf(build, terms).findIndex(({ name }) => name === role.name) + 1;
  for (const feat of feats) yield* reviewFeat(feat, build, terms, level);
  for (const power of powers) yield* reviewPower(power, asLender(role), build, terms);
}

export function* reviewCore(build: Build, terms: Terms): Generator<Finding> {
  const role = coreRoleOf(build, terms);
  const chosen = build.coreAbility;
  if (chosen && !role) yield fault("Someone who starts as an ordinary has no core ability.");
  if (chosen && role && !build.adversary && !alike(chosen, role.coreAbility ?? "")) {
    const belongsToAnother = among(
      ROLES.flatMap(({ coreAbility }) => coreAbility ?? []),
      chosen,
    );
    if (alike(chosen, "Brave")) {
      if (!terms.braveHeroes)
        yield fault("Brave is a core ability only where the Narrator's house rules allow it.");
    } else if (role.coreAbility)
      yield fault(`The core ability of the ${role.name} role is ${role.coreAbility}.`);
    else if (belongsToAnother) yield fault(`${chosen} belongs to another role.`);
  }
  if (alike(coreAbilityOf(build, terms) ?? "", "Higher Purpose")) yield* reviewPurpose(build, terms);
}
