import { type GameEvent, isEvent } from "../../../engine/events.js";
import {
  type Campaign,
  type Character,
  campaignTimer,
  defineEvent,
  Hook,
  idOf,
  listed,
  type Modifier,
  OWN_SHEET,
  type StoredKind,
  spelledOut,
  together,
} from "../../../engine/index.js";
import type { Upkeep } from "../../common/acting.js";
import { powerRank } from "../builder/roles.js";
import { gainCorruption } from "../corruption/corruption.js";
import { payFor } from "../corruption/price-tags.js";
import { AID_DIFFICULTY, abilityCheck, abilityTrial } from "../hero/checks.js";
import { fatigueSave } from "../hero/fatigue.js";
import { hero } from "../hero/hero.js";
import { undergo } from "../hero/retries.js";
import { DISASTER_MARGIN, fatigueDifficulty, type RitualAbility } from "./formula.js";

/** A ritual that has begun: its terms are settled, and its dice wait for the end of its time. */
export interface Rite<Subject = unknown> {
  readonly kind: string;
  readonly name: string;
  /** Missing from a rite that format 1 stored. */
  readonly power?: string;
  readonly ability: RitualAbility;
  readonly difficulty: number;
  readonly aids: readonly Modifier[];
  readonly fatiguing: boolean;
  readonly ritualist: number;
  readonly assistants: readonly { readonly id: number; readonly gives: number }[];
  /** Those who fail their check without rolling. */
  readonly faltered: readonly number[];
  readonly subject: Subject;
}

/** By degree. `disaster` is a failure by 5 or more. */
const DEGREES = ["success", "failure", "disaster"] as const;

const RESULTS = {
  success: "succeeds",
  failure: "fails",
  disaster: "fails by 5 or more",
  resisted: "is performed rightly, and is resisted",
};

export type Result = keyof typeof RESULTS;

export interface Circle {
  readonly campaign: Campaign;
  readonly ritualist: Character;
  /** The ritualist and the assistants, in party order. */
  readonly participants: readonly Character[];
  /** Those, and whoever of the party is in the same place. */
  readonly present: readonly Character[];
}

export interface Ending<Subject = unknown> {
  readonly id: string;
  /** Whether its target holds out against a check that has passed. */
  resists?(circle: Circle, subject: Subject): boolean;
  end(circle: Circle, result: Result, subject: Subject): void;
  /** Who gains Corruption by it for certain. Where it does not say, its power is judged as any other use would be. */
  corrupts?(circle: Circle, result: Result, subject: Subject): Stain | undefined;
}

interface Stain {
  readonly who: readonly Character[];
  readonly cause: string;
}

/** Each ritual answers with the ending for its own kind of rite. */
export const endings = new Hook<[kind: string], Ending>("true20.ritualEndings");

export const ritualBegun = defineEvent<{
  ritual: string;
  assistants: readonly string[];
  difficulty: number;
  seconds: number;
}>({
  id: "true20.ritualBegun",
  say: ({ ritual, assistants, difficulty, seconds }, name) =>
    `${name} begins ${ritual}${assistants.length ? ` with ${listed(assistants)}` : ""}: Difficulty ${difficulty}, ${spelledOut(seconds)}.`,
});

const judged = defineEvent<{ ritual: string; result: Result }>({
  id: "true20.ritualJudged",
  tone: "quiet",
  say: ({ ritual, result }) => `${ritual} ${RESULTS[result]}.`,
});

const brokenOff = defineEvent<{ ritual: string; ritualist?: number }>({
  id: "true20.ritualBrokenOff",
  say: ({ ritual }) => `${ritual} is broken off, and must be begun again.`,
});

/** How this ritualist's rite has come out, if this is the event that tells. */
export function verdictIn(event: GameEvent, ritualist: Character): Result | undefined {
  if (isEvent(event, brokenOff)) return event.data.ritualist === ritualist.id ? "failure" : undefined;
  return isEvent(event, judged) && event.who === ritualist.id ? event.data.result : undefined;
}

const faltered = defineEvent({
  id: "true20.ritualFaltered",
  topic: OWN_SHEET,
  tone: "harm",
  say: (_, name) => `${name} is too shaken to go on with the ritual.`,
});

export const performing = campaignTimer<Rite>({
  id: "true20.ritual",
  phase: "onset",
  upcoming: (_, { name }) => ({ text: `${name} is completed`, unless: "it is interrupted" }),
  fire: complete,
});

export function participantsIn(campaign: Campaign, rite: Rite): Character[] {
  const ids = [rite.ritualist, ...rite.assistants.map(({ id }) => id)];
  return campaign.inPlay.filter(({ id }) => ids.includes(id));
}

export function riteOf(character: Character): Rite | undefined {
  const takesPart = ({ ritualist, assistants }: Rite): boolean =>
    ritualist === character.id || assistants.some(({ id }) => id === character.id);
  return character.campaign.timers(performing).find(({ data }) => takesPart(data))?.data;
}

export function breakOff(campaign: Campaign, rite: Rite): void {
  campaign.stop(performing, (each) => each === rite);
  campaign.record(brokenOff, { ritual: rite.name, ritualist: rite.ritualist });
}

/** The character fails their check in this rite, however the dice would have fallen. */
export function falter(character: Character, rite: Rite): void {
  if (rite.faltered.includes(character.id)) return;
  const { campaign } = character;
  const left = campaign.timer(performing, rite)?.left ?? 0;
  campaign.stop(performing, (each) => each === rite);
  campaign.start(
    performing,
    { ...rite, faltered: [...rite.faltered, character.id].sort((a, b) => a - b) },
    left,
  );
  character.record(faltered, null);
}

/** A rite can spare an assistant, but not its ritualist, nor a link in a séance's chain. */
export function dropOutOfRite(character: Character): void {
  const rite = riteOf(character);
  if (!rite) return;
  if (rite.ritualist === character.id || rite.kind === "seance") breakOff(character.campaign, rite);
  else falter(character, rite);
}

export function partInRite(character: Character): Upkeep[] {
  return riteOf(character) ? [{ effort: "action", end: () => dropOutOfRite(character) }] : [];
}

function presentWith(character: Character, others: readonly Character[]): Character[] {
  return character.campaign.inPlay.filter(
    (each) => (each.inParty && each.place === character.place) || others.includes(each),
  );
}

function assistance(campaign: Campaign, rite: Rite): Modifier[] {
  return together(rite.assistants, ({ id, gives }) => {
    const assistant = campaign.inPlay.find((each) => each.id === id);
    if (!assistant || rite.faltered.includes(id)) return [];
    const terms = { difficulty: AID_DIFFICULTY, against: `${rite.name}, to aid`, routine: true };
    return abilityCheck(assistant, rite.ability, terms)
      ? [{ source: `${assistant.name}'s aid`, value: gives }]
      : [];
  }).flat();
}

function lead(ritualist: Character, rite: Rite, aids: readonly Modifier[]): Result {
  if (rite.faltered.includes(ritualist.id)) return "failure";
  const trial = abilityTrial(ritualist, rite.ability, {
    difficulty: rite.difficulty,
    against: rite.name,
    modifiers: aids,
    grade: (shortBy) => Number(shortBy > 0) + Number(shortBy >= DISASTER_MARGIN),
  });
  return DEGREES[undergo(ritualist, trial).degree] ?? "disaster";
}

function complete(campaign: Campaign, rite: Rite): void {
  const participants = participantsIn(campaign, rite);
  const ritualist = participants.find(({ id }) => id === rite.ritualist);
  if (!ritualist) {
    breakOff(campaign, rite);
    return;
  }
  const aids = [...rite.aids, ...assistance(campaign, rite)];
  const led = lead(ritualist, rite, aids);
  if (rite.fatiguing) fatigueSave(ritualist, fatigueDifficulty(rite.difficulty, aids));
  const circle = { campaign, ritualist, participants, present: presentWith(ritualist, participants) };
  const [ending] = campaign.gather(endings, rite.kind);
  const result = led === "success" && ending?.resists?.(circle, rite.subject) ? "resisted" : led;
  ritualist.record(judged, { ritual: rite.name, result });
  ending?.end(circle, result, rite.subject);
  payForRite(ritualist, rite, ending?.corrupts?.(circle, result, rite.subject));
}

function payForRite(ritualist: Character, { power }: Rite, stain: Stain | undefined): void {
  if (stain) for (const each of stain.who) gainCorruption(each, 1, stain.cause);
  if (!power || !ritualist.inPlay) return;
  payFor(ritualist, {
    power: idOf(power),
    // In a ritual, total level stands in for adept level.
    rank: powerRank("fast", ritualist.get(hero).level),
    // A ritual that names whom it corrupts is not judged by its power as well.
    evil: stain ? false : undefined,
    corrupted: stain?.who.includes(ritualist),
  });
}

export const riteKinds: readonly StoredKind[] = [ritualBegun, brokenOff, faltered, performing, judged];
