import { type GameEvent, isEvent } from "../engine/events.js";
import type { Campaign } from "../engine/index.js";
import type { JournalEntry } from "../engine/journal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { nightMarked } from "../games/common/game-night.js";
import { rollCalled, whispered } from "../games/common/players.js";
import { rewording } from "../games/common/tables/index.js";
import { clockReading } from "../games/common/time.js";
import { toldOf } from "../views/secrecy.js";
import type { Settings } from "../views/settings.js";
import { escapeMarkdown } from "./tables/writing.js";

/** What one reader's chronicle says of an event, if anything. */
export type Teller = (event: GameEvent, isSecret: boolean, rulebook: Rulebook) => string | undefined;

export const toTheGm: Teller = (event, isSecret, rulebook) =>
  isEvent(event, rollCalled) ? undefined : `${rulebook.sentenceOf(event)}${isSecret ? " (secret)" : ""}`;

/** What the phones were told. A whisper is only in the chronicle of the character whom it was for. */
export function toThePlayers(settings: Settings, who?: number): Teller {
  return (event, isSecret, rulebook) => {
    const isTheirs = who === undefined ? !isEvent(event, whispered) : event.who === who || event.who === null;
    return isTheirs && !isSecret ? toldOf(rulebook, event, settings) : undefined;
  };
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
  for (const { events, secret } of [...newestFirst].reverse()) {
    for (const event of events) {
      const told = tell(event, secret, campaign.rulebook);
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
