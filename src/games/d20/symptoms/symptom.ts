import {
  type Character,
  type Check,
  defineEvent,
  type Effect,
  idOf,
  type Topic,
} from "../../../engine/index.js";
import type { Content } from "../../common/boundaries.js";
import type { Condition } from "../conditions/table.js";
import type { Spell } from "../spells.js";

/** A player cannot help knowing these, even while the scores behind them are hidden. */
export const SYMPTOMS: Topic = { id: "d20.symptoms", label: "Symptoms of taint", byDefault: "open" };

/** A moment that only the table can see, as a button on the card. */
export interface Trigger {
  readonly label: string;
  rule(character: Character): void;
}

interface SymptomRules extends Content {
  readonly gist: string;
  readonly text: string;
  readonly ruling?: string;
  readonly effects?: readonly Omit<Effect, "source">[];
  readonly triggers?: readonly Trigger[];
  /** Comes round by the clock, counted from the onset. */
  readonly recurring?: {
    readonly every: number;
    readonly upcoming: string;
    rule(character: Character): void;
  };
  /** The card marks it, in these rounds of an encounter. */
  pressingIn?(round: number): boolean;
  /** `turn` counts the character's own, and so is one behind `round` for someone who was surprised. */
  conditionIn?(round: number, turn: number): Condition | false;
  asEncounterBegins?(character: Character, surprised: boolean): void;
  /** A check that the character must pass to cast this spell. */
  hurdle?(spell: Spell, casterLevel: number): Check | false;
}

export interface Symptom extends SymptomRules {
  readonly id: string;
  readonly effects: readonly Effect[];
}

export function symptom(rules: SymptomRules): Symptom {
  const effects = (rules.effects ?? []).map((effect) => ({ ...effect, source: rules.title }));
  return { ...rules, id: idOf(rules.title), effects };
}

/** `Symptom.effects`, in brief: `by(-2, "skill:listen")`. */
export function by(value: number, ...on: string[]): Omit<Effect, "source"> {
  return { value, on };
}

export function everyRound(): boolean {
  return true;
}

export const struck = defineEvent<{ outcome: string }>({
  id: "d20.symptom.struck",
  depicts: true,
  topic: SYMPTOMS,
  say: ({ outcome }, name) => `${name} ${outcome}.`,
});

/** Journals what a symptom has just done, where that is for the table to carry out. */
export function tell(character: Character, outcome: string): void {
  character.record(struck, { outcome });
}

export const ANIMAL_SKILLS = ["skill:handle-animal", "skill:ride", "skill:wild-empathy"];
