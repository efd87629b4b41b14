import { type Campaign, loosely } from "../../engine/index.js";
import { isRecord, same } from "../../engine/json.js";
import type { RulesWith } from "./keeping.js";
import type { RuleSet } from "./rule-set.js";
import { ruleSets } from "./shelf.js";

const BETWEEN_CLAUSES = /(\s+(?:and|or)\s+)/i;
const OF_A_PLACE = /^((?:not\s+)*place\s*(?:is\s+not\s|is\s|[!=]?=)\s*)(.+)$/i;

/** Words that a test would take for its own. Hyphens hide them, and the name still matches. */
const GRAMMAR = /\s(and|or)\s|^(not|over|under|at least|at most|is)\s/i;

/** Keeps triggers, and tests such as `place is Crypt`, with a place that has been renamed. */
export function renamePlace(campaign: Campaign, rulesWith: RulesWith, from: string, to: string): void {
  const isOld = (name: string): boolean => loosely(name) === loosely(from);
  const inClause = (clause: string): string => {
    const [, lead, name] = OF_A_PLACE.exec(clause.trim()) ?? [];
    return name && isOld(name) ? lead + (GRAMMAR.test(to) ? to.replace(/\s+/g, "-") : to) : clause;
  };
  const rewritten = (value: unknown, key?: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => rewritten(item));
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rewritten(item, name)]));
    if (typeof value !== "string") return value;
    if (key === "if") return value.split(BETWEEN_CLAUSES).map(inClause).join("");
    return key === "place" && isOld(value) ? to : value;
  };
  const before = campaign.get(ruleSets).sets;
  const sets = rewritten(before) as RuleSet[];
  if (same(sets, before)) return;
  campaign.set(ruleSets, { sets });
  campaign.rulebook = rulesWith(sets).rulebook;
}
