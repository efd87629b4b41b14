import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  definePart,
  flag,
  Hook,
  type HouseRule,
  OWN_SHEET,
  ROUND,
  refuse,
  type StoredKind,
  WEEK,
} from "../../../engine/index.js";
import { hero } from "../hero/hero.js";

/** Counted down from the maximum, so that a full pool needs no state. `maximum` is the GM's override. */
export const pool = definePart<{ spent: number; maximum: number | null }>({
  id: "true20.conviction",
  topic: OWN_SHEET,
  initial: { spent: 0, maximum: null },
});

export const oncePerRound: HouseRule<boolean> = {
  id: "convictionOncePerRound",
  field: flag({
    label: "One Conviction point a round",
    help: "Switch it off if you seldom move the clock during a scene.",
    initial: true,
  }),
};

/** Something that the daily point and virtue's points go to, in place of the pool. */
export const pledges = new Hook<[character: Character], () => void>("true20.pledges");

/** The character has followed their vice. `difficulty` is for the save, should that be a corrupt act. */
export const viceIndulged = new Hook<[character: Character, difficulty?: number]>("true20.viceIndulged");

const pointSpent = defineEvent<{ on: string; left: number }>({
  id: "true20.convictionSpent",
  topic: OWN_SHEET,
  say: ({ on, left }, name) => `${name} spends Conviction on ${on}, and has ${left} left.`,
});

const pointRegained = defineEvent<{ from: string; points: number; wasFull: boolean }>({
  id: "true20.convictionRegained",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ from, points, wasFull }, name) =>
    wasFull
      ? `${name} earns Conviction from ${from}, but can hold no more than ${points}.`
      : `${name} regains Conviction from ${from}, and has ${points}.`,
});

const spentThisRound = characterTimer({ id: "true20.convictionRound", topic: OWN_SHEET, phase: "ends" });

const viceWeek = characterTimer({ id: "true20.viceWeek", topic: OWN_SHEET, phase: "ends" });

const dailyPoint = characterTimer({
  id: "true20.dailyConviction",
  topic: OWN_SHEET,
  phase: "recovery",
  rank: () => Number.MAX_SAFE_INTEGER,
  upcoming: ({ name }) => ({ text: `${name} earns the day's Conviction` }),
  fire: (character) => earnConviction(character, "a new day"),
});

export function maximumConviction(character: Character): number {
  const { level, ordinary, minion } = character.get(hero);
  return character.get(pool).maximum ?? (ordinary || minion ? 0 : 2 + Math.ceil(level / 2));
}

export function convictionOf(character: Character): number {
  return Math.max(0, maximumConviction(character) - character.get(pool).spent);
}

export function whyNoConviction(character: Character): string | undefined {
  if (!convictionOf(character)) return `${character.name} has no Conviction to spend.`;
  if (!character.timer(spentThisRound, null)) return undefined;
  return `${character.name} has already spent Conviction this round.`;
}

/** They have a point to spend, and only the limit of one a round is in the way. */
export function isHeldToTheLimit(character: Character): boolean {
  return character.timer(spentThisRound, null) !== undefined && convictionOf(character) > 0;
}

export const withheld = defineEvent({
  id: "true20.convictionWithheld",
  topic: OWN_SHEET,
  tone: "quiet",
  say: (_, name) => `${name} has already spent Conviction this round, and cannot spend it on this roll.`,
});

const waived = defineEvent({
  id: "true20.convictionAllowed",
  topic: OWN_SHEET,
  say: (_, name) => `The Narrator allows ${name} another point of Conviction this round.`,
});

export function waiveTheLimit(character: Character): void {
  character.stop(spentThisRound);
  character.record(waived, null);
}

export function canSpendConviction(character: Character): boolean {
  return whyNoConviction(character) === undefined;
}

/** Refuses if there is no point to spend. `on` ends the sentence "spends Conviction on". */
export function spendConviction(character: Character, on: string): void {
  const reason = whyNoConviction(character);
  if (reason) refuse(reason);
  character.set(pool, { spent: character.get(pool).spent + 1 });
  if (character.campaign.houseRule(oncePerRound)) character.start(spentThisRound, null, ROUND);
  character.record(pointSpent, { on, left: convictionOf(character) });
  awaitDailyPoint(character);
}

/** The day is counted only while its point has somewhere to go. */
export function awaitDailyPoint(character: Character): void {
  const wanted = character.get(pool).spent > 0 || character.campaign.gather(pledges, character).length > 0;
  if (!wanted) character.stop(dailyPoint);
  else if (!character.timer(dailyPoint, null)) character.start(dailyPoint, null, DAY);
}

/** A point for the pool. `from` ends the sentence "regains Conviction from". */
export function regainConviction(character: Character, from: string): void {
  if (!maximumConviction(character)) return;
  const { spent } = character.get(pool);
  character.set(pool, { spent: Math.max(0, spent - 1) });
  character.record(pointRegained, { from, points: convictionOf(character), wasFull: spent === 0 });
  awaitDailyPoint(character);
}

/** A point that may be pledged elsewhere: the day's, or virtue's. */
export function earnConviction(character: Character, from: string): void {
  const [pay] = character.campaign.gather(pledges, character);
  if (pay) pay();
  else regainConviction(character, from);
  awaitDailyPoint(character);
}

export function followVice(character: Character, difficulty?: number): void {
  regainConviction(character, "their vice");
  character.start(viceWeek, null, WEEK);
  character.campaign.announce(viceIndulged, character, difficulty);
}

/** Within the last week. */
export function indulgedLately(character: Character): boolean {
  return character.timer(viceWeek, null) !== undefined;
}

export const pointsKinds: readonly StoredKind[] = [
  pool,
  pointSpent,
  pointRegained,
  spentThisRound,
  viceWeek,
  dailyPoint,
  withheld,
  waived,
];
