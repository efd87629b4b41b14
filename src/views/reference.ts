import type { RuleSummary } from "../engine/mechanic.js";
import type { Rulebook } from "../engine/rulebook.js";

export interface ReferenceEntry extends RuleSummary {
  readonly chapter: string;
}

export function referenceOf({ mechanics }: Rulebook): ReferenceEntry[] {
  return mechanics.flatMap(({ title, reference = [] }) =>
    reference.map((rule) => ({ ...rule, chapter: title })),
  );
}
