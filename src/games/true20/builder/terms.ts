import {
  type Campaign,
  choice,
  choices,
  definePart,
  flag,
  type HouseRule,
  type InputOf,
  number,
  OWN_SHEET,
} from "../../../engine/index.js";
import { type Series, seriesOf } from "../series/index.js";
import { alike } from "./names.js";
import { POWERS } from "./powers.js";
import { ORDINARY, ROLES, type Role } from "./roles.js";

const ORDINARY_OPTIONS = [
  { id: "none", label: "Heroes throughout" },
  { id: "strictly", label: "Strictly ordinary", help: "No heroic role, ever. Best for one night." },
  { id: "first-level", label: "Ordinary at 1st level", help: "Heroic roles open at 2nd." },
  { id: "odd-levels", label: "Ordinary at every odd level" },
  { id: "hero-first", label: "Start as a hero, alternate with ordinary" },
] as const;

export const ownRoles = definePart<{ roles: readonly Role[] }>({
  id: "true20.roles",
  topic: OWN_SHEET,
  initial: { roles: [] },
});

const named = (names: readonly string[]): { id: string; label: string }[] =>
  names.map((id) => ({ id, label: id }));

const RULE_FIELDS = {
  ordinaryHeroes: choice({
    label: "Ordinary heroes",
    options: ORDINARY_OPTIONS,
    initial: "none",
  }),
  ordinaryEvery: number({
    label: "Levels between ordinary ones",
    help: "When heroes alternate: 2 is every even level, 3 every third.",
    initial: 2,
    min: 2,
    max: 10,
    rare: true,
  }),
  lateCoreAbility: flag({
    label: "Ordinaries gain a core ability with their first heroic level",
    rare: true,
  }),
  ordinarySwaps: flag({
    label: "Ordinary levels may trade their skills",
    help: "For a General feat, slow combat or a good save.",
    rare: true,
  }),
  braveHeroes: flag({ label: "Any hero may swap their core ability for Brave", rare: true }),
  closedRoles: choices({
    label: "Roles closed to heroes",
    options: named(ROLES.filter((role) => role !== ORDINARY).map(({ name }) => name)),
    initial: ["Adept"],
    rare: true,
  }),
  closedPowers: choices({
    label: "Powers closed to heroes",
    help: "Psychic Blast, for one, may be too loud for your series.",
    options: named(POWERS),
    rare: true,
  }),
};

export const BUILDER_RULES: readonly HouseRule[] = Object.entries(RULE_FIELDS).map(([id, field]) => ({
  id,
  field,
}));

type Rules = InputOf<typeof RULE_FIELDS>;

/** What a campaign allows its heroes. */
export interface Terms extends Series, Rules {
  readonly ownRoles: readonly Role[];
}

export function termsOf(campaign: Campaign): Terms {
  const rules = Object.fromEntries(BUILDER_RULES.map((rule) => [rule.id, campaign.houseRule(rule)])) as Rules;
  return { ...rules, ...seriesOf(campaign), ownRoles: campaign.get(ownRoles).roles };
}

export function rolesUnder({ ownRoles }: Pick<Terms, "ownRoles">): Role[] {
  return [...ROLES, ...ownRoles];
}

/** A role that nobody has heard of gives no more than an ordinary level. */
export function roleCalled(name: string, terms: Terms): Role {
  return rolesUnder(terms).find((role) => alike(role.name, name)) ?? ORDINARY;
}

/** Why a hero's level must be an ordinary one, if it must. */
export function whyOrdinary(
  level: number,
  { ordinaryHeroes, ordinaryEvery, group }: Terms,
): string | undefined {
  if (ordinaryHeroes === "strictly") return "This series is strictly ordinary.";
  if (ordinaryHeroes === "first-level" && level === 1)
    return "In this series everyone starts as an ordinary.";
  if (ordinaryHeroes === "odd-levels" && level % 2)
    return "In this series every odd level is an ordinary one.";
  if (ordinaryHeroes === "hero-first" && level % ordinaryEvery === 0) {
    return `In this series one level in ${ordinaryEvery} is an ordinary one.`;
  }
  // Picking another option is how a Narrator lets the survivors grow into heroes.
  const tourists = group?.heroes === "ordinary" && ordinaryHeroes === "none";
  return tourists ? `${group.label} take no heroic roles.` : undefined;
}
