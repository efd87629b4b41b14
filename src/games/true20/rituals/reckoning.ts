import { chanceToPass, type Modifier, totalOf } from "../../../engine/index.js";
import { AID_DIFFICULTY } from "../hero/checks.js";
import { DISASTER_MARGIN, fatigueDifficulty } from "./formula.js";

interface Assistant {
  readonly name: string;
  /** On their own check to aid. */
  readonly bonus: number;
  /** What they add to the ritualist's check if they pass. */
  readonly gives: number;
}

/** Everything that bears on a ritual's check, before any die is rolled. */
export interface RitualTerms {
  readonly difficulty: readonly Modifier[];
  /** The ritualist's ability check as it stands today. */
  readonly ability: readonly Modifier[];
  readonly aids: readonly Modifier[];
  readonly assistants: readonly Assistant[];
  readonly seconds: number;
  readonly fatiguing: boolean;
}

/** A line of the reckoning, with the chance of passing the ritualist's check once it and those above it are counted. */
interface ReckonedLine extends Modifier {
  readonly chance: number;
}

/**
 * How the ritualist's check adds up, with its chances if nothing disturbs the circle. These are plain arithmetic, since
 * a part of a check, or a design that nobody performs, cannot be played. `views/odds.ts` counts whether a ritual works.
 */
export interface Reckoning {
  readonly difficulty: number;
  readonly difficultyLines: readonly Modifier[];
  readonly seconds: number;
  readonly lines: readonly ReckonedLine[];
  /** Of the check alone: passing it, and failing it by 5 or more. */
  readonly passes: number;
  readonly failsBadly: number;
  /** The fatigue save's Difficulty when every assistant passes, and when none does. */
  readonly fatigue: { readonly least: number; readonly most: number } | null;
}

function chanceOn(bonus: number, difficulty: number): number {
  return chanceToPass({ label: "", difficulty, modifiers: [{ source: "", value: bonus }] });
}

function chanceToAid({ bonus }: Assistant): number {
  return chanceOn(bonus, AID_DIFFICULTY);
}

function chanceWith(bonus: number, difficulty: number, assistants: readonly Assistant[]): number {
  let totals = new Map([[bonus, 1]]);
  for (const assistant of assistants) {
    const [next, aids] = [new Map<number, number>(), chanceToAid(assistant)];
    for (const [total, chance] of totals) {
      next.set(total, (next.get(total) ?? 0) + chance * (1 - aids));
      next.set(total + assistant.gives, (next.get(total + assistant.gives) ?? 0) + chance * aids);
    }
    totals = next;
  }
  return [...totals].reduce((sum, [total, chance]) => sum + chance * chanceOn(total, difficulty), 0);
}

export function reckon(terms: RitualTerms): Reckoning {
  const { assistants, aids } = terms;
  const difficulty = totalOf(terms.difficulty);
  const own = [...terms.ability, ...aids];
  const bonus = totalOf(own);
  const help = assistants.map(({ name, gives }) => ({ source: name, value: gives }));
  return {
    difficulty,
    difficultyLines: terms.difficulty,
    seconds: terms.seconds,
    lines: [
      ...own.map((line, index) => ({
        ...line,
        chance: chanceOn(totalOf(own.slice(0, index + 1)), difficulty),
      })),
      ...assistants.map((assistant, index) => ({
        source: `${assistant.name}, who aids ${Math.round(100 * chanceToAid(assistant))}% of the time`,
        value: assistant.gives,
        chance: chanceWith(bonus, difficulty, assistants.slice(0, index + 1)),
      })),
    ],
    passes: chanceWith(bonus, difficulty, assistants),
    failsBadly: 1 - chanceWith(bonus, difficulty - DISASTER_MARGIN + 1, assistants),
    fatigue: terms.fatiguing
      ? {
          least: fatigueDifficulty(difficulty, [...aids, ...help]),
          most: fatigueDifficulty(difficulty, aids),
        }
      : null,
  };
}
