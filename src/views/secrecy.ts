import type { GameEvent } from "../engine/events.js";
import type { Rulebook } from "../engine/rulebook.js";
import { OWN_SHEET, type Topic, type Visibility } from "../engine/topics.js";
import { rulebookOf } from "../games/index.js";
import type { PlayersLedger } from "./ledger.js";
import type { Settings } from "./settings.js";

export function visibilityOf({ visibility }: Settings, topic: Topic | undefined): Visibility {
  if (!topic) return "hidden";
  return topic.id === OWN_SHEET.id ? "open" : (visibility[topic.id] ?? topic.byDefault);
}

/** The topics that the GM can open or hide in this campaign. */
export function topicsIn({ mechanics }: Rulebook): Topic[] {
  return [...new Set(mechanics.flatMap(({ topic }) => (topic && topic.id !== OWN_SHEET.id ? [topic] : [])))];
}

/** The sentence that a player gets for an event of an open entry, if any. */
export function toldOf(
  rulebook: Rulebook,
  { kind, data, name }: GameEvent,
  settings: Settings,
): string | undefined {
  const { topic, say, felt } = rulebook.eventKind(kind);
  const visibility = visibilityOf(settings, topic);
  if (visibility === "hidden") return undefined;
  return (visibility === "open" ? say(data, name) : felt?.(data, name)) || undefined;
}

export interface ToldLine {
  readonly at: number;
  readonly text: string;
  readonly event: GameEvent;
}

/** All that a character's player has been told, newest first. For null, what has been told to everyone. */
export function* toldTo(ledger: PlayersLedger, who: number | null): Iterable<ToldLine> {
  const { settings } = ledger;
  const rulebook = rulebookOf(ledger.world);
  const told = [...rulebook.eventKinds.values()].filter(({ topic, felt }) => {
    const visibility = visibilityOf(settings, topic);
    return visibility === "open" || (visibility === "felt" && felt);
  });
  const kinds = told.map(({ id }) => id);
  for (const { events } of ledger.mentioning(who, kinds)) {
    for (const event of events.toReversed()) {
      const text = event.who === who && toldOf(rulebook, event, settings);
      if (text) yield { at: event.at, text, event };
    }
  }
}
