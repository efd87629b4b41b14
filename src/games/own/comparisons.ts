import { BadInput, findNamed, loosely, quoted } from "../../engine/index.js";
import { amountOf, assertPersonal, localCalled, named } from "./amounts.js";
import type { Pieces } from "./pieces.js";
import type { Test } from "./rule-set.js";
import type { Run, Site } from "./scope.js";

export interface Comparison {
  readonly words: string;
  readonly signs: readonly string[];
  /** A target that is met by low rolls has -1, and one met by high rolls has 1. */
  readonly leaning: -1 | 0 | 1;
  /** From the target to the nearest number that meets it. */
  readonly margin: number;
  holds(value: number, target: number): boolean;
}

const COMPARISONS: readonly Comparison[] = [
  { words: "at least", signs: [">=", "≥"], leaning: 1, margin: 0, holds: (a, b) => a >= b },
  { words: "at most", signs: ["<=", "≤"], leaning: -1, margin: 0, holds: (a, b) => a <= b },
  { words: "over", signs: [">"], leaning: 1, margin: 1, holds: (a, b) => a > b },
  { words: "under", signs: ["<"], leaning: -1, margin: -1, holds: (a, b) => a < b },
  { words: "is not", signs: ["!="], leaning: 0, margin: 0, holds: (a, b) => a !== b },
  { words: "is", signs: ["==", "="], leaning: 0, margin: 0, holds: (a, b) => a === b },
];

const COMPARED =
  /^(.*?)\s*(?:(?<!\S)(?:is\s+)?(at least|at most|over|under|is not|is)\s+|([<>!=]=|[≥≤<>=]))\s*(.+)$/i;

function split(text: string): [left: string, comparison: Comparison, right: string] | undefined {
  const [, left = "", words = "", sign = "", right = ""] = COMPARED.exec(text) ?? [];
  const comparison = COMPARISONS.find(
    (each) => each.words === words.toLowerCase() || each.signs.includes(sign),
  );
  return comparison && [left, comparison, right];
}

/** `at most sanity`, as a comparison and its target. */
export function targetOf(needs: string): [Comparison, string] {
  const [left, comparison, target = ""] = split(needs) ?? [];
  if (comparison?.leaning && !left) return [comparison, target];
  throw new BadInput(`${quoted(needs)} must begin with "at least", "over", "at most" or "under".`);
}

/** Clauses joined by `and`, which binds tighter than `or`. */
export function testOf(test: Test, site: Site, pieces: Pieces): Run<boolean> {
  const ways = test
    .split(/\s+or\s+/i)
    .map((way) => way.split(/\s+and\s+/i).map((clause) => clauseOf(clause.trim(), site, pieces)));
  return (scope) => ways.some((clauses) => clauses.every((holds) => holds(scope)));
}

function clauseOf(clause: string, site: Site, pieces: Pieces): Run<boolean> {
  const [, word = "", rest = ""] = /^(not|has|lacks)\s+(.+)$/i.exec(clause) ?? [];
  if (word.toLowerCase() === "not") return negated(clauseOf(rest, site, pieces));
  if (word) {
    assertPersonal(site, quoted(clause));
    const condition = named(pieces.conditions, rest, "condition");
    const has: Run<boolean> = ({ character }) => Boolean(character && pieces.has(character, condition));
    return word.toLowerCase() === "has" ? has : negated(has);
  }
  const compared = split(clause);
  if (!compared) {
    const local = localCalled(site, clause);
    if (local?.type === "yes-no") return ({ values }) => values[local.name] === true;
    throw new BadInput(
      `${quoted(clause)} is not a test. Try "stress at least 5", "has cursed" or "kind is long".`,
    );
  }
  const [left, { words, leaning, holds }, right] = compared;
  const is = leaning ? undefined : samenessOf(left, right, site, pieces);
  if (is) return words === "is" ? is : negated(is);
  const [value, target] = [left, right].map((side) => amountOf(side, site, { label: "Chance" })) as [
    Run<number>,
    Run<number>,
  ];
  return (scope) => holds(value(scope), target(scope));
}

/** `is` between things that are not numbers. */
function samenessOf(left: string, right: string, site: Site, pieces: Pieces): Run<boolean> | undefined {
  const local = localCalled(site, left);
  if (local?.type === "choice") {
    const option = findNamed(local.options ?? [], right, `option of "${local.name}"`, (each) => [each]);
    return ({ values }) => values[local.name] === option;
  }
  if (loosely(right) === "running") {
    const trigger = pieces.timed(left, site);
    return (scope) => trigger.isRunning(scope);
  }
  if (loosely(left) !== "place") return undefined;
  assertPersonal(site, '"place"');
  return ({ character }) => loosely(character?.place?.name ?? "") === loosely(right);
}

function negated(test: Run<boolean>): Run<boolean> {
  return (scope) => !test(scope);
}
