import {
  type Campaign,
  type Character,
  campaignTimer,
  defineEvent,
  Hook,
  listed,
  type Modifier,
  OWN_SHEET,
  type StoredKind,
  spelledOut,
  together,
} from "../../../engine/index.js";
import { AID_DIFFICULTY, abilityCheck, abilityTrial } from "../hero/checks.js";
import { fatigueSave } from "../hero/fatigue.js";
import { undergo } from "../hero/retries.js";
import { fatigueDifficulty, type RitualAbility } from "./formula.js";
import { DISASTER_MARGIN } from "./odds.js";

/** A ritual that has begun: its terms are settled, and its dice wait for the end of its time. */
export interface Rite<Subject = unknown> {
  readonly kind: string;
  readonly name: string;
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
const RESULTS = ["success", "failure", "disaster"] as const;

type Result = (typeof RESULTS)[number];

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
  end(circle: Circle, result: Result, subject: Subject): void;
}

export const riteEnded = new Hook<[rite: Rite, circle: Circle, result: Result]>("riteEnded");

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

const brokenOff = defineEvent<{ ritual: string }>({
  id: "true20.ritualBrokenOff",
  say: ({ ritual }) => `${ritual} is broken off, and must be begun again.`,
});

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
  const { campaign } = character;
  return campaign.timers(performing).find(({ data }) => participantsIn(campaign, data).includes(character))
    ?.data;
}

export function breakOff(campaign: Campaign, rite: Rite): void {
  campaign.stop(performing, (each) => each === rite);
  campaign.record(brokenOff, { ritual: rite.name });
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
  return RESULTS[undergo(ritualist, trial).degree] ?? "disaster";
}

function complete(campaign: Campaign, rite: Rite): void {
  const participants = participantsIn(campaign, rite);
  const ritualist = participants.find(({ id }) => id === rite.ritualist);
  if (!ritualist) {
    breakOff(campaign, rite);
    return;
  }
  const aids = [...rite.aids, ...assistance(campaign, rite)];
  const result = lead(ritualist, rite, aids);
  if (rite.fatiguing) fatigueSave(ritualist, fatigueDifficulty(rite.difficulty, aids));
  const circle = { campaign, ritualist, participants, present: presentWith(ritualist, participants) };
  campaign.announce(riteEnded, rite, circle, result);
}

export const riteKinds: readonly StoredKind[] = [ritualBegun, brokenOff, faltered, performing];
