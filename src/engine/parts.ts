import { Catalogue } from "./catalogue.js";
import type { Track } from "./tracks.js";

/** One mechanic's typed state on a character, a place or the campaign. Plain JSON, and small. */
export interface Part<State extends object = object> {
  readonly id: string;
  readonly track?: Track;
  /** The state of anything that the mechanic has not touched. */
  readonly initial: State;
}

export const parts = new Catalogue<Part>("part");

export function definePart<State extends object>(part: Part<State>): Part<State> {
  return parts.add(part);
}
