import { definePart, findNamed, loosely, OWN_SHEET, type Topic } from "../../engine/index.js";
import type { World } from "../../engine/world.js";
import { SHIPPED } from "./generated.js";
import { readRuleSet } from "./read.js";
import type { RuleSet } from "./rule-set.js";

export interface Shelved {
  readonly sets: readonly RuleSet[];
  /** The topics of sets that are gone, under which players may still read their old lines. */
  readonly retired: readonly Topic[];
}

/** A campaign's own copies. Every version of its world has them, or a player's card could not be drawn. */
export const ruleSets = definePart<Shelved>({
  id: "ruleSets",
  topic: OWN_SHEET,
  neverSecret: true,
  initial: { sets: [], retired: [] },
});

export function shelvedIn({ parts }: World): Shelved {
  return (parts[ruleSets.id] as Shelved | undefined) ?? ruleSets.initial;
}

export function ruleSetsOf(world: World): readonly RuleSet[] {
  return shelvedIn(world).sets;
}

export const SHIPPED_SETS: readonly RuleSet[] = SHIPPED;

export function setNamed(sets: readonly RuleSet[], name: unknown): RuleSet {
  return findNamed(sets, name, "rule set", (set) => [set.name]);
}

export function isCalled(name: string): (set: RuleSet) => boolean {
  return (set) => loosely(set.name) === loosely(name);
}

/** A whole rule set, or the name of one that ships. */
export function ruleSetFrom(raw: unknown): RuleSet {
  return typeof raw === "string" ? setNamed(SHIPPED_SETS, raw) : readRuleSet(raw);
}
