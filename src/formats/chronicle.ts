import { type GameEvent, isEvent } from "../engine/events.js";
import type { Campaign } from "../engine/index.js";
import type { JournalEntry } from "../engine/journal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { nightMarked } from "../games/common/game-night.js";
import { rollCalled, whispered } from "../games/common/players.js";
import { rewording } from "../games/common/tables/index.js";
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

/** The journal as Markdown, oldest first, under the game's days and hours. */
export function chronicle(
  campaign: Campaign,
  title: string,
  newestFirst: Iterable<JournalEntry>,
  tell: Teller,
): string {
  const reword = rewording(campaign);
  const lines = [`# ${escapeMarkdown(title)}`];
  let last = "";
  for (const entry of [...newestFirst].reverse()) {
    for (const [event, told] of tell(entry, campaign.rulebook)) {
      if (!told) continue;
      if (isEvent(event, nightMarked) && event.data.begins) {
        lines.push("", `## Game night ${event.data.number}`);
        last = "";
        continue;
      }
      const when = clockReading(campaign, event.at);
      if (when !== last) lines.push("", `**${escapeMarkdown(when)}**`, "");
      last = when;
      const text = escapeMarkdown(reword(told));
      lines.push(campaign.rulebook.eventKind(event.kind).tone === "aloud" ? `- *${text}*` : `- ${text}`);
    }
  }
  return `${lines.join("\n")}\n`;
}
