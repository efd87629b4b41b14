import { refused } from "../../engine/actions.js";
import { type GameEvent, isEvent } from "../../engine/events.js";
import type { JournalEntry } from "../../engine/journal.js";
import { same } from "../../engine/json.js";

/** Those of `events` that have no counterpart in `others`. A counterpart may have other numbers. */
function lacking(events: readonly GameEvent[], others: readonly GameEvent[]): Set<GameEvent> {
  const keyOf = ({ kind, who, at }: GameEvent): string => `${kind} ${who} ${at}`;
  const unmatched = new Map<string, GameEvent[]>();
  for (const other of others) unmatched.set(keyOf(other), [...(unmatched.get(keyOf(other)) ?? []), other]);
  const claims = (event: GameEvent, isExact: boolean): boolean => {
    const candidates = unmatched.get(keyOf(event)) ?? [];
    const index = candidates.findIndex((other) => !isExact || same(other.data, event.data));
    return index >= 0 && candidates.splice(index, 1).length > 0;
  };
  const inexact = events.filter((event) => !claims(event, true));
  return new Set(inexact.filter((event) => !claims(event, false) && !isEvent(event, refused)));
}

/** What happened in an open entry only because of a secret, and is still unrevealed. */
export function secretEventsOf({
  events,
  told,
}: Pick<JournalEntry, "events" | "told">): ReadonlySet<GameEvent> {
  return told ? lacking(events, told.events) : new Set();
}

/** An entry's events as the players have them. */
export function openEventsOf({ secret, events, told }: JournalEntry): readonly GameEvent[] {
  return secret ? [] : (told?.events ?? events);
}
