import {
  type Character,
  type Check,
  choice,
  defineEvent,
  type HouseRule,
  type Option,
  OWN_SHEET,
  type StoredKind,
  type Topic,
  totalOf,
} from "../../../engine/index.js";
import {
  canSpendConviction,
  isHeldToTheLimit,
  spendConviction,
  waiveTheLimit,
  withheld,
} from "../conviction/points.js";
import { hasFallen } from "../corruption/grace.js";
import { hero, subjectsOf } from "./hero.js";
import { skillId } from "./skills.js";

export const RETRIES = ["conviction", "second-chance", "great-resolve", "commanding-voice"] as const;

type RetryId = (typeof RETRIES)[number];

export interface Outcome {
  /** Above zero is a failure, and higher is worse. */
  readonly degree: number;
  /** Told only to a trial that `heedsOnes`. */
  readonly naturalOne: boolean;
}

/** A check, with what decides who may try it again. */
export interface Trial extends Check {
  /** What Second Chance may have been taken for: `will`, `fatigue`, `sanity`. Great Resolve needs `will`. */
  readonly hazards: readonly string[];
  /** 0 or 1, if left out. `natural` is null for a die that Conviction has raised. */
  grade?(shortBy: number, natural: number | null): number;
  readonly heedsOnes?: boolean;
  /** Settles beforehand what is done about a failure, so that nobody is asked. */
  readonly ifFailed?: RetryId | "accept";
  /** It comes round too often to ask about each time. */
  readonly routine?: boolean;
  readonly withoutConviction?: boolean;
  /** What a failure of this degree will do, if it is left to stand. */
  stakes?(degree: number): { text: string; topic: Topic };
  /** Ways to try again that belong to this kind of roll alone. */
  others?(): Retry[];
}

export interface Retry extends Option {
  readonly kind: RetryId;
  take(before: Outcome): Outcome;
}

export const offerRetries: HouseRule<"notable" | "every" | "none"> = {
  id: "offerRetries",
  field: choice({
    label: "Offer Conviction and other rerolls",
    initial: "notable",
    options: [
      { id: "notable", label: "After most failures", help: "Not for recovery from Fear or from fatigue." },
      { id: "every", label: "After every failure" },
      { id: "none", label: "Never ask" },
    ],
  }),
};

const resolved = defineEvent<{ label: string; total: number; difficulty: number }>({
  id: "true20.resolved",
  say: ({ label, total, difficulty }, name) =>
    `${name} counts the die as 20, and ${total < difficulty ? "still fails" : "passes"} ${label}: ${total} vs ${difficulty}.`,
});

const secondChanceTaken = defineEvent({
  id: "true20.secondChance",
  topic: OWN_SHEET,
  tone: "quiet",
  say: (_, name) => `${name} takes a Second Chance.`,
});

function degreeOf(trial: Trial, total: number, natural: number | null): number {
  const shortBy = trial.difficulty - total;
  return trial.grade ? trial.grade(shortBy, natural) : Number(shortBy > 0);
}

export function rollOnce(character: Character, trial: Trial): Outcome {
  // Graded as a plain value, so that a forecast can merge the faces that come to the same.
  const grade = character.gradedCheck(trial, (face, total) =>
    face === 1 && trial.heedsOnes ? "natural 1" : degreeOf(trial, total, face),
  );
  if (grade !== "natural 1") return { degree: grade, naturalOne: false };
  return { degree: degreeOf(trial, 1 + totalOf(trial.modifiers ?? []), 1), naturalOne: true };
}

function better(first: Outcome, second: Outcome): Outcome {
  return {
    degree: Math.min(first.degree, second.degree),
    naturalOne: first.naturalOne && second.naturalOne,
  };
}

function rerollWithConviction(character: Character, trial: Trial): Outcome {
  spendConviction(character, "a reroll");
  const isRaised = (face: number): boolean => face <= 10;
  const again: Check = {
    ...trial,
    label: `${trial.label} (Conviction)`,
    raise: (face) => (isRaised(face) ? [{ source: "Conviction, on a die of 1 to 10", value: 10 }] : []),
  };
  const degree = character.gradedCheck(again, (face, total) =>
    degreeOf(trial, total, isRaised(face) ? null : face),
  );
  return { degree, naturalOne: false };
}

function greatResolve(character: Character, trial: Trial): Outcome {
  spendConviction(character, "Great Resolve");
  const total = 20 + totalOf(trial.modifiers ?? []);
  character.record(resolved, { label: trial.label, total, difficulty: trial.difficulty });
  return { degree: degreeOf(trial, total, null), naturalOne: false };
}

function secondChance(character: Character, trial: Trial): Outcome {
  character.record(secondChanceTaken, null);
  return rollOnce(character, { ...trial, label: `${trial.label} (Second Chance)` });
}

function hasSecondChance(character: Character, { hazards }: Trial): boolean {
  const hazardOf = (written: string): string =>
    skillId(written).replace(/-(saves?|saving-throws?|checks?)$/, "");
  return subjectsOf(character, "second-chance").some((written) => hazards.includes(hazardOf(written)));
}

function hasGreatResolve(character: Character): boolean {
  return character.get(hero).coreAbility === "great-resolve" && !hasFallen(character);
}

/** Only the kinds that might be taken are looked for. Seeing who could help ties a party's fortunes together. */
function isWanted(character: Character, { ifFailed }: Trial, kind: RetryId): boolean {
  return ifFailed ? ifFailed === kind : character.heeds(kind);
}

function retriesFor(character: Character, trial: Trial): Retry[] {
  const retries: Retry[] = [];
  const wants = (kind: RetryId): boolean => isWanted(character, trial, kind);
  const offer = (kind: RetryId, label: string, help: string, again: typeof rollOnce): void => {
    retries.push({ id: kind, kind, label, help, take: (before) => better(before, again(character, trial)) });
  };
  const canSpend = (): boolean => !trial.withoutConviction && canSpendConviction(character);
  if (wants("second-chance") && hasSecondChance(character, trial)) {
    offer("second-chance", "Second Chance", "Roll again, and keep the better.", secondChance);
  }
  if (wants("conviction") && canSpend()) {
    offer("conviction", "Spend Conviction", "Roll again. A die of 1 to 10 gains 10.", rerollWithConviction);
  }
  if (wants("great-resolve") && canSpend() && hasGreatResolve(character) && trial.hazards.includes("will")) {
    offer("great-resolve", "Great Resolve", "Spend Conviction, and the die counts as 20.", greatResolve);
  }
  return wants("commanding-voice") ? [...retries, ...(trial.others?.() ?? [])] : retries;
}

function isOffered({ campaign }: Character, { routine }: Trial): boolean {
  const offered = campaign.houseRule(offerRetries);
  return offered === "every" || (offered === "notable" && !routine);
}

/** The clock is often left standing through a scene, so only the GM knows whether it is still the same round. */
function askAboutTheLimit(character: Character, trial: Trial): void {
  const mightSpend = isWanted(character, trial, "conviction") || isWanted(character, trial, "great-resolve");
  if (!mightSpend || trial.withoutConviction || !isHeldToTheLimit(character)) return;
  if (trial.ifFailed === "conviction" || trial.ifFailed === "great-resolve") character.record(withheld, null);
  if (trial.ifFailed || !isOffered(character, trial)) return;
  const answer = character.choose({
    label: `${trial.label} failed, and Conviction has already been spent this round. Allow another point?`,
    options: [
      { id: "limit", label: "One a round" },
      { id: "allow", label: "Allow it" },
    ],
    fallback: "limit",
  });
  if (answer === "allow") waiveTheLimit(character);
  else character.record(withheld, null);
}

function pick(
  character: Character,
  trial: Trial,
  degree: number,
  retries: readonly Retry[],
): Retry | undefined {
  if (trial.ifFailed) return retries.find(({ kind }) => kind === trial.ifFailed);
  if (!retries.length || !isOffered(character, trial)) return undefined;
  const answer = character.choose({
    label: `${trial.label} failed. Try again?`,
    options: [
      { id: "accept", label: "Let it stand" },
      ...retries.map(({ id, label, help }) => ({ id, label, help })),
    ],
    fallback: "accept",
    askedOf: trial.covert ? "gm" : "player",
    stakes: trial.stakes?.(degree),
  });
  return retries.find(({ id }) => id === answer);
}

/** Rolls, and for as long as it is a failure offers each way of trying again that is left. */
export function undergo(character: Character, trial: Trial): Outcome {
  let outcome = rollOnce(character, trial);
  if (outcome.degree > 0) askAboutTheLimit(character, trial);
  const used: RetryId[] = [];
  while (outcome.degree > 0) {
    const left = retriesFor(character, trial).filter(({ kind }) => !used.includes(kind));
    const retry = pick(character, trial, outcome.degree, left);
    if (!retry) break;
    used.push(retry.kind);
    outcome = retry.take(outcome);
  }
  return outcome;
}

export const retriesKinds: readonly StoredKind[] = [resolved, secondChanceTaken];
