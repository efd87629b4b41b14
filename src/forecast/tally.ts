import { isRecord } from "../engine/json.js";
import type { SheetValue } from "../engine/mechanic.js";
import { ACTIVE, type Status } from "../engine/world.js";
import { cached } from "./traced/cells.js";

/** Character, then field, then value, then its chance. */
export type Odds = Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, number>>>>>>;

/** How things stand after a marked beat. Each is a chance, or an average over the ways that it can go. */
export interface Moment {
  seconds: number;
  anyoneLost: number;
  harms: number;
  readonly lost: Map<string, number>;
}

/** What counting and simulating both come to. */
export interface Findings {
  readonly tally: Tally;
  readonly moments: readonly Moment[];
}

/** A player has lost a character who was theirs at the opening and is now dead, mad, the GM's or the like. */
export function isLost(opening: Status, now: Status): boolean {
  return opening.id === ACTIVE.id && now.id !== ACTIVE.id;
}

/** Adds up the chance of each value of each field. */
export class Tally {
  private readonly party = new Map<string, Map<string, Map<string, number>>>();

  add(name: string, field: string, value: SheetValue, chance: number): void {
    const fields = cached(this.party, name, () => new Map<string, Map<string, number>>());
    const chances = cached(fields, field, () => new Map<string, number>());
    const items = Array.isArray(value)
      ? new Set<string>(value)
      : isRecord(value)
        ? Object.keys(value)
        : [String(value)];
    for (const item of items) chances.set(item, (chances.get(item) ?? 0) + chance);
  }

  /** With the characters in the order of `names`, and each chance put through `adjusted`. */
  odds(names: readonly string[], adjusted: (chance: number) => number): Odds {
    const everyone = [...new Set([...names, ...this.party.keys()])];
    const inOrder = new Map(
      everyone.map((name) => [name, this.party.get(name) ?? new Map<string, Map<string, number>>()]),
    );
    return recordOf(inOrder, (fields) => recordOf(fields, (chances) => recordOf(chances, adjusted)));
  }
}

function recordOf<From, To>(map: ReadonlyMap<string, From>, turn: (item: From) => To): Record<string, To> {
  return Object.fromEntries([...map].map(([key, item]) => [key, turn(item)]));
}
