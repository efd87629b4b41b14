import {
  type Ability,
  type Character,
  characterTimer,
  defineEvent,
  type Effect,
  flag,
  Hook,
  type HouseRule,
  loosely,
  OWN_SHEET,
  type StoredKind,
  spelledOut,
  titleOf,
} from "../../../engine/index.js";
import { checkUpkeep, type Effort } from "../../common/acting.js";
import { hasMet, LONGEST_ENCOUNTER } from "../encounter/met.js";
import { CONDITIONS, type Condition, type ConditionRules, FEAR, STANDING_FRIGHTENED } from "./table.js";

export const variantFrightened: HouseRule<boolean> = {
  id: "variantFrightened",
  field: flag({ label: "Frightened characters stand", help: "They take −4 and need not flee." }),
};

export interface Affliction {
  readonly condition: Condition;
  readonly source: string;
}

/** Conditions that follow from something else, such as 0 hit points. They remind, and change no number. */
export const impliedConditions = new Hook<[character: Character], Condition>("d20.impliedConditions");

export const conditionBegan = new Hook<[character: Character, condition: Condition]>("d20.conditionBegan");

const began = defineEvent<{ condition: Condition; seconds: number | null; forEncounter?: true }>({
  id: "d20.condition.began",
  topic: OWN_SHEET,
  tone: "harm",
  say({ condition, seconds, forEncounter }, name) {
    if (forEncounter) return `${name} is ${condition} for the encounter.`;
    return `${name} is ${condition}${seconds === null ? "" : ` for ${spelledOut(seconds)}`}.`;
  },
});

const ended = defineEvent<{ condition: Condition }>({
  id: "d20.condition.ended",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ condition }, name) => `${name} is no longer ${condition}.`,
});

export const afflicted = characterTimer<Affliction>({
  id: "d20.condition",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: (character, { condition, source }) => ({
    text: `${character.name} is no longer ${condition}`,
    unless: hasMet(character, source) ? "the encounter ends first" : undefined,
  }),
  fire: (character, { condition }) => noteEnding(character, condition),
});

function noteEnding(character: Character, condition: Condition): void {
  if (!character.timers(afflicted).some(({ data }) => data.condition === condition)) {
    character.record(ended, { condition });
  }
}

const OUTWEIGHED_BY: Partial<Record<Condition, readonly Condition[]>> = {
  shaken: ["frightened", "panicked"],
  frightened: ["panicked"],
  fatigued: ["exhausted"],
};

/** Each once, however many causes it has, and without those that a worse one outweighs. */
function inflictedOn(character: Character): Condition[] {
  const all = character.timers(afflicted).map(({ data }) => data.condition);
  return all.filter(
    (condition, index) =>
      all.indexOf(condition) === index && !OUTWEIGHED_BY[condition]?.some((worse) => all.includes(worse)),
  );
}

export function conditionsOf(character: Character): Condition[] {
  return [
    ...new Set([...inflictedOn(character), ...character.campaign.gather(impliedConditions, character)]),
  ];
}

export function has(character: Character, condition: Condition): boolean {
  return conditionsOf(character).includes(condition);
}

export function rulesOf(character: Character, condition: Condition): ConditionRules {
  const stands = condition === "frightened" && character.campaign.houseRule(variantFrightened);
  return stands ? STANDING_FRIGHTENED : CONDITIONS[condition];
}

export function conditionsThatStop(character: Character, effort: Effort): Condition[] {
  return conditionsOf(character).filter((condition) => rulesOf(character, condition).stops?.includes(effort));
}

export function conditionEffects(character: Character): Effect[] {
  return inflictedOn(character).flatMap((condition) =>
    (rulesOf(character, condition).effects ?? []).map((effect) => ({
      ...effect,
      source: titleOf(condition),
    })),
  );
}

/** The name of the condition, if any, that makes this score count as 0. */
export function conditionThatZeroes(character: Character, ability: Ability): string | undefined {
  const found = inflictedOn(character).find((condition) => CONDITIONS[condition].zeroes?.includes(ability));
  return found && titleOf(found);
}

/** Fear breeds fear, unless it comes from a source that already has a hold. More fatigue makes exhaustion. */
export function escalated(character: Character, { condition, source }: Affliction): Condition {
  const running = character.timers(afflicted).map(({ data }) => data);
  if (condition === "fatigued") {
    return running.some((each) => each.condition === "fatigued") ? "exhausted" : condition;
  }
  const rungOf = (each: Condition): number => (FEAR as readonly Condition[]).indexOf(each) + 1;
  const fears = running.filter((each) => rungOf(each.condition));
  if (!rungOf(condition) || fears.some((each) => loosely(each.source) === loosely(source))) return condition;
  const worst = Math.max(0, ...fears.map((each) => rungOf(each.condition)));
  return FEAR[worst + rungOf(condition) - 1] ?? "panicked";
}

/**
 * Gives a condition, made worse if fear or fatigue is already there.
 * With `null` seconds it lasts until it is lifted, or for fatigue until the character has rested.
 */
export function inflict(
  character: Character,
  condition: Condition,
  seconds: number | null,
  source: string,
): void {
  impose(character, escalated(character, { condition, source }), seconds, source);
}

/** Gives exactly this condition. If its source had already given it, the longer time stands. */
export function impose(
  character: Character,
  condition: Condition,
  seconds: number | null,
  source: string,
): void {
  if (seconds === 0) return;
  const { left = 0 } = character.timer(afflicted, { condition, source }) ?? {};
  const longer = left === null || seconds === null ? null : Math.max(left, seconds);
  character.start(afflicted, { condition, source }, longer);
  const forEncounter = longer === LONGEST_ENCOUNTER && hasMet(character, source);
  character.record(began, { condition, seconds: longer, ...(forEncounter && { forEncounter }) });
  character.campaign.announce(conditionBegan, character, condition);
  checkUpkeep(character);
}

/** Ends the afflictions that `which` picks. */
export function lift(character: Character, which: (affliction: Affliction) => boolean): void {
  const lifted = character.timers(afflicted).flatMap(({ data }) => (which(data) ? [data.condition] : []));
  character.stop(afflicted, which);
  for (const condition of new Set(lifted)) noteEnding(character, condition);
}

export const conditionsKinds: readonly StoredKind[] = [began, ended, afflicted];
