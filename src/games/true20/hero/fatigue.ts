import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  definePart,
  type Effect,
  HOUR,
  type HouseRule,
  type Note,
  number,
  OWN_SHEET,
  type StoredKind,
  titleOf,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { abilityCheck, savingThrow } from "./checks.js";

export const FATIGUE = ["fresh", "winded", "fatigued", "exhausted", "unconscious"] as const;

export type Fatigue = (typeof FATIGUE)[number];

const WHAT_IT_DOES: Readonly<Record<Fatigue, string>> = {
  fresh: "",
  winded: "−1 Strength and Dexterity. Cannot run or charge.",
  fatigued: "−2 Strength and Dexterity. Cannot run or charge.",
  exhausted: "−3 Strength and Dexterity, and half speed. Cannot run or charge.",
  unconscious: "Has dropped from exhaustion, and is helpless until rested.",
};

export const tiredness = definePart<{ fatigue: Fatigue }>({
  id: "true20.fatigue",
  topic: OWN_SHEET,
  initial: { fatigue: "fresh" },
});

export const fatigueRecovery: HouseRule<number> = {
  id: "fatigueRecovery",
  field: number({
    label: "Difficulty to recover from fatigue",
    help: "A Constitution check for each hour of rest. The number is unverified.",
    initial: 10,
    min: 0,
    max: 40,
    rare: true,
  }),
};

const fatigueChanged = defineEvent<{ fatigue: Fatigue }>({
  id: "true20.fatigueChanged",
  topic: OWN_SHEET,
  say: ({ fatigue }, name) => `${name} is now ${fatigue}.`,
});

/** Fatigued for want of sleep, which resting awake does not mend. */
export const sleepless = characterTimer({
  id: "true20.sleepless",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: ({ name }) => ({ text: `${name} gets over a broken night` }),
  fire: (character) => character.record(fatigueChanged, { fatigue: fatigueOf(character) }),
});

export function fatigueOf(character: Character): Fatigue {
  const { fatigue } = character.get(tiredness);
  return (fatigue === "fresh" || fatigue === "winded") && character.timer(sleepless, null)
    ? "fatigued"
    : fatigue;
}

function shift(character: Character, levels: number): void {
  const level = Math.min(FATIGUE.indexOf(character.get(tiredness).fatigue) + levels, FATIGUE.length - 1);
  character.set(tiredness, { fatigue: FATIGUE[level] ?? "fresh" });
  character.record(fatigueChanged, { fatigue: fatigueOf(character) });
}

/** One level worse than the character stands now. */
export function tire(character: Character): void {
  character.set(tiredness, { fatigue: fatigueOf(character) });
  shift(character, 1);
  recheck(character);
}

/** A Will save, or a level of fatigue. Returns whether it passed. */
export function fatigueSave(character: Character, difficulty: number): boolean {
  const passed = savingThrow(character, "will", { difficulty, against: "fatigue", hazard: "fatigue" });
  if (!passed) tire(character);
  return passed;
}

export function loseSleep(character: Character): void {
  character.start(sleepless, null, DAY);
  character.record(fatigueChanged, { fatigue: fatigueOf(character) });
  recheck(character);
}

export function fatigueAhead(character: Character): string[] {
  return character.get(tiredness).fatigue === "fresh" ? [] : ["a check each hour to shed fatigue"];
}

export function restOffFatigue(character: Character, rested: number): void {
  const difficulty = character.campaign.houseRule(fatigueRecovery);
  for (let hour = 1; hour <= rested / HOUR && character.get(tiredness).fatigue !== "fresh"; hour++) {
    const terms = { difficulty, against: "fatigue", routine: true };
    if (abilityCheck(character, "con", terms)) shift(character, -1);
  }
}

export function fatigueEffects(character: Character): Effect[] {
  const fatigue = fatigueOf(character);
  if (fatigue === "fresh") return [];
  return [{ source: titleOf(fatigue), value: -Math.min(3, FATIGUE.indexOf(fatigue)), on: ["str", "dex"] }];
}

export function fatigueNotes(character: Character): Note[] {
  const fatigue = fatigueOf(character);
  if (fatigue === "fresh") return [];
  const rest = { label: "Rest an hour", step: { do: "rest", who: character.name, for: "1 hour" } };
  return [
    {
      title: titleOf(fatigue),
      text: WHAT_IT_DOES[fatigue],
      topic: OWN_SHEET,
      pressing: fatigue === "unconscious",
      buttons: character.get(tiredness).fatigue === "fresh" ? [] : [rest],
    },
  ];
}

export const fatigueKinds: readonly StoredKind[] = [tiredness, fatigueChanged, sleepless];
