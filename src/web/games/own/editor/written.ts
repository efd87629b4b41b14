import type { Refers } from "../../../../games/own/grammar.js";

/** A piece of a rule set while it is being typed, when it may be anything. */
export type Written = Readonly<Record<string, unknown>>;

export interface Fault {
  readonly message: string;
  readonly path: readonly (string | number)[];
}

/** The fault as the part under `key` sees it, if it lies there. */
export function faultAt(fault: Fault | undefined, key: string | number): Fault | undefined {
  return fault?.path[0] === key ? { message: fault.message, path: fault.path.slice(1) } : undefined;
}

/** The id of the list of names that such a blank suggests. */
export function suggestionsFor(refers: Refers): string {
  return `own-${refers}`;
}

export function namesIn(set: Written): Record<Refers, string[]> {
  const under = (key: string): string[] =>
    ((set[key] ?? []) as Written[]).map(({ name }) => String(name)).filter(Boolean);
  return {
    numbers: [...under("tracks"), ...under("scores")],
    conditions: under("conditions"),
    tables: under("tables"),
    triggers: under("triggers"),
    actions: under("actions"),
  };
}
