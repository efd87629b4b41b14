import type { Topic } from "./topics.js";

/** One mechanic's typed state on a character, a place or the campaign. Plain JSON, and small. */
export interface Part<State extends object = object> {
  readonly of: "part";
  readonly id: string;
  readonly topic?: Topic;
  /** The GM's preparation, which is the same in the players' version of the world, whatever was secret. */
  readonly neverSecret?: boolean;
  /** The state of anything that the mechanic has not touched. */
  readonly initial: State;
}

export function definePart<State extends object>(part: Omit<Part<State>, "of">): Part<State> {
  return { of: "part", ...part };
}
