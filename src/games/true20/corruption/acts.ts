import { type Character, defineEvent } from "../../../engine/index.js";
import { canSpendConviction, followVice, spendConviction } from "../conviction/points.js";
import { abilityLines, abilityOf } from "../hero/bonuses.js";
import { passes, savingThrow } from "../hero/checks.js";
import { hero } from "../hero/hero.js";
import { offerRetries, type Trial } from "../hero/retries.js";
import {
  CORRUPTION,
  corruptionInUse,
  darkInfluence,
  effectiveCorruption,
  gainCorruption,
  soul,
} from "./corruption.js";

export const TRANSGRESSIONS = {
  minor: { difficulty: 10, example: "A lie, a petty theft" },
  significant: { difficulty: 15, example: "Doing deliberate hurt" },
  major: { difficulty: 20, example: "Murder" },
  mortal: { difficulty: 30, example: "Betraying a companion, killing the innocent" },
} as const;

export function difficultyOfPower(rank: number): number {
  return 10 + Math.floor(rank / 2);
}

export function difficultyOfTemptation(character: Character): number {
  return 10 + effectiveCorruption(character);
}

export const tempted = defineEvent<{ givesIn: boolean; vice: string | null }>({
  id: "true20.tempted",
  topic: CORRUPTION,
  say: ({ givesIn, vice }, name) =>
    `${name} ${givesIn ? "spends the scene in the grip of" : "resists"} their vice${vice ? ` (${vice})` : ""}.`,
  felt: ({ givesIn }, name) =>
    givesIn ? `${name} cannot help giving in to their vice.` : `${name} masters an urge.`,
});

/**
 * A Charisma save, or a point of Corruption. `act` ends "gains 1 Corruption for". Returns whether it passed.
 * Unless the GM calls for it, with terms of its own, the save gives away that Corruption is at stake.
 */
export function corruptAct(
  character: Character,
  difficulty: number,
  act: string,
  terms: Pick<Trial, "ifFailed" | "topic"> = { topic: CORRUPTION },
): boolean {
  if (!character.campaign.houseRule(corruptionInUse)) return true;
  const embraced = character.get(soul).embraced
    ? [{ source: "Corruption, embraced", value: effectiveCorruption(character) }]
    : [];
  const passed = passes(character, {
    label: "Charisma",
    against: "Corruption",
    difficulty,
    modifiers: [...abilityLines(character, "cha", "save"), ...embraced],
    hazards: ["corruption"],
    ...terms,
  });
  if (!passed) gainCorruption(character, 1, act);
  return passed;
}

/** Giving in to a vice is a corrupt act only under a dark influence. */
export function indulgeUnderInfluence(
  character: Character,
  difficulty: number = TRANSGRESSIONS.minor.difficulty,
): void {
  const influence = darkInfluence(character);
  if (influence) corruptAct(character, difficulty, `following a vice under the sway of ${influence.name}`);
}

export function isWiseEnoughToOvercome(character: Character): boolean {
  return (abilityOf(character, "wis") ?? 0) >= 0;
}

function canBuyOffUrge(character: Character): boolean {
  return isWiseEnoughToOvercome(character) && canSpendConviction(character);
}

function choosesToBuyOff(character: Character): boolean {
  if (!canBuyOffUrge(character) || character.campaign.houseRule(offerRetries) === "none") return false;
  const answer = character.choose({
    label: "The urge is too strong. Overcome it?",
    options: [
      { id: "accept", label: "Give in" },
      { id: "overcome", label: "Spend Conviction", help: "The urge passes, with no roll." },
    ],
    fallback: "accept",
  });
  return answer === "overcome";
}

/** A chance to follow a vice. `overcome` spends Conviction at once; otherwise that is offered if the save fails. */
export function tempt(character: Character, overcome: boolean, actDifficulty: number): void {
  const { vice } = character.get(hero);
  const difficulty = difficultyOfTemptation(character);
  // Whoever may buy the urge off outright has no use for a reroll at the same price.
  const withoutConviction = canBuyOffUrge(character);
  const terms = { difficulty, against: "temptation", hazard: "temptation", covert: true, withoutConviction };
  const resists = !overcome && savingThrow(character, "will", terms);
  const buysOff = overcome || (!resists && choosesToBuyOff(character));
  if (buysOff) spendConviction(character, "overcoming an urge");
  const givesIn = !resists && !buysOff;
  character.record(tempted, { givesIn, vice });
  if (givesIn) followVice(character, actDifficulty);
}
