import type { Topic } from "./topics.js";

/** Something that happened, with the numbers as they were. */
export interface GameEvent<Data = unknown> {
  readonly kind: string;
  readonly at: number;
  /** The character that it happened to. */
  readonly who: number | null;
  /** The character's or place's name at the time. */
  readonly name: string;
  readonly data: Data;
}

/** `aloud` is text to read to the table. */
export type Tone = "harm" | "relief" | "aloud" | "quiet";

export interface EventKind<Data = unknown> {
  readonly of: "event";
  readonly id: string;
  readonly topic?: Topic;
  readonly tone?: Tone;
  /** It tells of something that the character bears under its topic, so a veil over that covers this too. */
  readonly depicts?: boolean;
  /** The journal's sentence. */
  say(data: Data, name: string): string;
  /** One sentence in place of several, for characters to whom it happens together. */
  sayOfSeveral?(data: Data, names: string): string;
  /** What the character's player reads while the topic is only felt: no numbers, no causes. */
  felt?(data: Data, name: string): string;
}

export function defineEvent<Data = null>(kind: Omit<EventKind<Data>, "of">): EventKind<Data> {
  return { of: "event", ...kind };
}

export function isEvent<Data>(event: GameEvent, kind: EventKind<Data>): event is GameEvent<Data> {
  return event.kind === kind.id;
}
