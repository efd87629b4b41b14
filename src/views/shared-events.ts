import type { GameEvent } from "../engine/events.js";
import type { Rulebook } from "../engine/rulebook.js";
import { listed } from "../engine/words.js";

/** An event, and everyone to whom the same thing happened at that moment. */
export interface SharedEvent {
  readonly event: GameEvent;
  readonly names: readonly string[];
}

/** Gathers what can be said of several characters at once, where the first of them stood. */
export function sharedEvents(
  rulebook: Rulebook,
  events: readonly GameEvent[],
  secrets?: ReadonlySet<GameEvent>,
): SharedEvent[] {
  const gathering = new Map<string, string[]>();
  return events.flatMap((event) => {
    const names = [event.name];
    if (!rulebook.eventKind(event.kind).sayOfSeveral) return { event, names };
    const key = JSON.stringify([event.kind, event.at, event.data, secrets?.has(event)]);
    const others = gathering.get(key);
    if (others && !others.includes(event.name)) {
      others.push(event.name);
      return [];
    }
    gathering.set(key, names);
    return { event, names };
  });
}

export function sharedSentence(rulebook: Rulebook, { event, names }: SharedEvent): string {
  const { sayOfSeveral } = rulebook.eventKind(event.kind);
  return sayOfSeveral && names.length > 1
    ? sayOfSeveral(event.data, listed(names))
    : rulebook.sentenceOf(event);
}
