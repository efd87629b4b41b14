import { type Character, type Modifier, totalOf } from "../../../engine/index.js";
import type { Condition } from "./boxes.js";
import { SITUATIONS, type Situation } from "./charts.js";
import { conditionFor, type SanityTerms, trialOf } from "./save.js";

/** What a Sanity save may do to one character, before any reroll. */
export interface Outlook {
  readonly name: string;
  readonly difficulty: number;
  readonly modifiers: readonly Modifier[];
  /** The company, light and wounds that the app sees for them, less what the GM has overruled. */
  readonly seen: readonly Situation[];
  /** From the best die to the worst. Null is a pass. */
  readonly results: readonly { readonly condition: Condition | null; readonly chance: number }[];
}

export function outlookOf(character: Character, terms: SanityTerms): Outlook {
  const { kind, difficulty, situation = [] } = terms;
  const trial = trialOf(character, terms);
  const { modifiers } = trial;
  const rolled = Array.from({ length: 20 }, (_, index): Condition | null => {
    const face = 20 - index;
    const degree = trial.grade(difficulty - face - totalOf(modifiers), face);
    return degree ? conditionFor(character, kind, degree) : null;
  });
  const counted = SITUATIONS.filter(({ label }) => modifiers.some(({ source }) => source === label));
  return {
    name: character.name,
    difficulty,
    modifiers,
    seen: counted.map(({ id }) => id).filter((id) => !situation.includes(id)),
    results: [...new Set(rolled)].map((condition) => ({
      condition,
      chance: rolled.filter((each) => each === condition).length / rolled.length,
    })),
  };
}
