import { eventKinds, type GameEvent, sentenceOf } from "../engine/events.js";
import { listed } from "../engine/words.js";

/** An event, and everyone to whom the same thing happened at that moment. */
export interface SharedEvent {
  readonly event: GameEvent;
  readonly names: readonly string[];
}

/** Gathers what can be said of several characters at once, where the first of them stood. */
export function sharedEvents(events: readonly GameEvent[]): SharedEvent[] {
  const gathering = new Map<string, string[]>();
  return events.flatMap((event) => {
    const names = [event.name];
    if (!eventKinds.get(event.kind).sayOfSeveral) return { event, names };
    const key = JSON.stringify([event.kind, event.at, event.data]);
    const others = gathering.get(key);
    if (others && !others.includes(event.name)) {
      others.push(event.name);
      return [];
    }
    gathering.set(key, names);
    return { event, names };
  });
}

export function sharedSentence({ event, names }: SharedEvent): string {
  const { sayOfSeveral } = eventKinds.get(event.kind);
  return sayOfSeveral && names.length > 1 ? sayOfSeveral(event.data, listed(names)) : sentenceOf(event);
}
