import {
  type Character,
  definePart,
  type Effect,
  Hook,
  type Modifier,
  type Status,
  type StoredKind,
  type Topic,
} from "../../../engine/index.js";
import type { Kind, Mark } from "./boxes.js";

export const SANITY: Topic = { id: "true20.sanity", label: "Mental health", byDefault: "open" };

export const INSANE: Status = { id: "insane", inPlay: false };

/** The mental health track. Startled and scared are counted; each of the rest is one box. */
export interface Mind {
  readonly startled: number;
  readonly scared: number;
  /** In the order of `MARKS`. */
  readonly marks: readonly Mark[];
  /** Failed saves since the track was last clear. Counted only under the house rule that reads it. */
  readonly failures: number;
}

export const mind = definePart<Mind>({
  id: "true20.mind",
  topic: SANITY,
  initial: { startled: 0, scared: 0, marks: [], failures: 0 },
});

export interface Trauma {
  readonly difficulty: number;
  readonly cause?: string;
}

/** The save that left the character unhinged or worse. Amnesia buries it, and a flashback repeats it. */
export const trauma = definePart<{ event: Trauma | null }>({ id: "true20.trauma", initial: { event: null } });

/** A natural 1 on a Sanity save or a recovery check, under the house rule that heeds it. */
export const rolledOne = new Hook<[character: Character, event: Trauma | null]>("true20.rolledOne");

/** A Sanity save is being made, whatever comes of it. */
export const sanityTested = new Hook<[character: Character]>("true20.sanityTested");

/** A Sanity save has failed for good, after any reroll, and the track is marked. */
export const sanityFailed = new Hook<[character: Character]>("true20.sanityFailed");

/** How much harder a save is for this character, because the creature is something that they dread. */
export const dreads = new Hook<[character: Character, subject: string], number>("true20.dreads");

export function dreadOf(character: Character, subject: string | undefined): number {
  return subject ? Math.max(0, ...character.campaign.gather(dreads, character, subject)) : 0;
}

export function isMarked(character: Character, mark: Mark): boolean {
  return character.get(mind).marks.includes(mark);
}

export function isUnhingedOrWorse(character: Character): boolean {
  return isMarked(character, "unhinged") || isMarked(character, "psychotic");
}

/** What the track itself costs a further save. */
export function trackPenalties(character: Character, kind: Kind): Modifier[] {
  const { startled, scared, marks, failures } = character.get(mind);
  const fear = kind === "fear";
  return [
    fear && startled > scared
      ? { source: "Startled", value: -startled }
      : { source: "Scared", value: -scared },
    { source: "Spooked", value: -Number(fear && marks.includes("spooked")) },
    { source: "Confused", value: -Number(marks.includes("confused")) },
    { source: "Earlier failures", value: -failures },
  ].filter(({ value }) => value < 0);
}

const MENTAL = ["int", "wis", "cha"];

export function trackEffects(character: Character): Effect[] {
  if (isMarked(character, "psychotic")) return [{ source: "Psychotic", value: -3, on: MENTAL }];
  return isMarked(character, "unhinged") ? [{ source: "Unhinged", value: -2, on: MENTAL }] : [];
}

export const trackKinds: readonly StoredKind[] = [mind, trauma];
