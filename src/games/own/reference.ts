import type { RuleSummary } from "../../engine/index.js";
import { labelOf } from "./amounts.js";
import { modifiersInWords } from "./card.js";
import type { Burden, RuleSet } from "./rule-set.js";

function inWords(burden: Burden): string {
  const numbers = modifiersInWords(burden);
  return [burden.text, numbers && `(${numbers})`].filter(Boolean).join(" ");
}

/** A set in its author's words, for Ctrl-K and the printed screen. */
export function referenceOf({ name, about, tracks = [], conditions = [] }: RuleSet): RuleSummary[] {
  const stages = tracks.map((track) => ({
    title: `Stages of ${labelOf(track)}`,
    text: (track.stages ?? []).map((each) => `${each.at}: ${each.name}. ${inWords(each)}`.trim()).join(" "),
  }));
  const borne = conditions.map((each) => `${labelOf(each)}. ${inWords(each)}`.trim()).join(" ");
  return [{ title: name, text: about ?? "" }, ...stages, { title: `Conditions of ${name}`, text: borne }]
    .filter(({ text }) => text)
    .map((summary) => ({ ...summary, home: "applied" }));
}
