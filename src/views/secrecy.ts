import { eventKinds, type GameEvent } from "../engine/events.js";
import type { Rulebook } from "../engine/rulebook.js";
import { OWN_SHEET, type Track, type Visibility } from "../engine/tracks.js";
import type { PlayersLedger } from "./ledger.js";
import type { Settings } from "./settings.js";

export function visibilityOf({ visibility }: Settings, track: Track | undefined): Visibility {
  if (!track) return "hidden";
  return track.id === OWN_SHEET.id ? "open" : (visibility[track.id] ?? track.byDefault);
}

/** The tracks that the GM can open or hide in this campaign. */
export function tracksIn({ mechanics }: Rulebook): Track[] {
  return [...new Set(mechanics.flatMap(({ track }) => (track && track.id !== OWN_SHEET.id ? [track] : [])))];
}

/** The sentence that a player gets for an event of an open entry, if any. */
export function toldOf({ kind, data, name }: GameEvent, settings: Settings): string | undefined {
  const { track, say, felt } = eventKinds.get(kind);
  const visibility = visibilityOf(settings, track);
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
  const told = eventKinds.all().filter(({ track, felt }) => {
    const visibility = visibilityOf(settings, track);
    return visibility === "open" || (visibility === "felt" && felt);
  });
  const kinds = told.map(({ id }) => id);
  for (const { events } of ledger.mentioning(who, kinds)) {
    for (const event of events.toReversed()) {
      const text = event.who === who && toldOf(event, settings);
      if (text) yield { at: event.at, text, event };
    }
  }
}
