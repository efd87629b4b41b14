import { type GameEvent, isEvent } from "../engine/events.js";
import type { Campaign } from "../engine/index.js";
import type { JournalEntry } from "../engine/journal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { amendedEvents, nightMarked } from "../games/common/game-night.js";
import { rollCalled, whispered } from "../games/common/players.js";
import { clockReading } from "../games/common/time.js";
import type { PlayersLedger } from "../views/ledger.js";
import { tellingOf } from "../views/secrecy.js";
import { openEventsOf, secretEventsOf } from "../views/secrets/consequences.js";
import { escapeMarkdown } from "./tables/writing.js";

/** What one reader's chronicle says of each of an entry's events, if anything. */
export type Teller = (
  entry: JournalEntry,
  rulebook: Rulebook,
) => readonly (readonly [GameEvent, string | undefined])[];

export const toTheGm: Teller = (entry, rulebook) => {
  const secrets = secretEventsOf(entry);
  return entry.events
    .filter((event) => !isEvent(event, rollCalled))
    .map((event) => [
      event,
      rulebook.sentenceOf(event) + (entry.secret || secrets.has(event) ? " (secret)" : ""),
    ]);
};

/** What the phones were told. A whisper is only in the chronicle of the character whom it was for. */
export function toThePlayers(ledger: PlayersLedger, who?: number): Teller {
  const tell = tellingOf(ledger);
  const isTheirs = (event: GameEvent): boolean =>
    who === undefined ? !isEvent(event, whispered) : event.who === who || event.who === null;
  return (entry) =>
    openEventsOf(entry)
      .filter(isTheirs)
      .map((event) => [event, tell(event)]);
}

/** One line of a chronicle, and the time that it goes under. A heading has none. */
type Line = readonly [text: string, when?: string];

/** The journal as Markdown, oldest first, under the game's days and hours. It yields after each entry. */
export function* chronicle(
  campaign: Campaign,
  title: string,
  newestFirst: Iterable<JournalEntry>,
  tell: Teller,
): Generator<void, string> {
  const lineOf = (event: GameEvent, told: string): Line => {
    if (isEvent(event, nightMarked) && event.data.begins) return [`\n## Game night ${event.data.number}`];
    const text = escapeMarkdown(told);
    const isAloud = campaign.rulebook.eventKind(event.kind).tone === "aloud";
    return [isAloud ? `- *${text}*` : `- ${text}`, clockReading(campaign, event.at)];
  };
  const entries: Line[][] = [];
  for (const entry of newestFirst) {
    entries.push(
      tell({ ...entry, events: amendedEvents(campaign, entry) }, campaign.rulebook).flatMap(
        ([event, told]) => (told ? [lineOf(event, told)] : []),
      ),
    );
    yield;
  }
  const lines = entries
    .reverse()
    .flat()
    .map(([text, when], at, all) =>
      when && when !== all[at - 1]?.[1] ? `\n**${escapeMarkdown(when)}**\n\n${text}` : text,
    );
  return `${[`# ${escapeMarkdown(title)}`, ...lines].join("\n")}\n`;
}
