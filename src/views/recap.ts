import type { Campaign } from "../engine/campaign.js";
import { checkMade } from "../engine/checks.js";
import { type GameEvent, isEvent } from "../engine/events.js";
import type { JournalEntry } from "../engine/journal.js";
import { began } from "../games/common/adventures/stage.js";
import { amendedEvents, nightMarked, noted } from "../games/common/game-night.js";
import { clueTicked } from "../games/common/pages/clues.js";
import { clockReading } from "../games/common/time.js";

export interface Recap {
  readonly number: number;
  readonly from: string;
  readonly to: string;
  readonly characters: readonly {
    readonly name: string;
    readonly passed: number;
    readonly failed: number;
    /** What hurt them and what helped. */
    readonly turns: readonly string[];
  }[];
  /** What hurt and helped the party as a whole, such as a clock of the GM's own. */
  readonly turns: readonly string[];
  readonly notes: readonly string[];
  /** The scenes played and the clues found. */
  readonly story: readonly string[];
}

/** A game night, whether it is over or under way: the latest, unless one is `wanted`. */
export function recap(
  campaign: Campaign,
  newestFirst: Iterable<JournalEntry>,
  wanted?: number,
): Recap | null {
  let night: GameEvent[][] = [];
  for (const entry of newestFirst) {
    const events = amendedEvents(campaign, entry);
    const mark = events.find((event) => isEvent(event, nightMarked));
    if (mark && !mark.data.begins) night = [];
    night.push([...events]);
    if (mark?.data.begins && mark.data.number === (wanted ?? mark.data.number))
      return summarise(campaign, mark.data.number, night.reverse().flat());
  }
  return null;
}

function summarise(campaign: Campaign, number: number, events: readonly GameEvent[]): Recap {
  const isTurn = ({ kind }: GameEvent): boolean =>
    ["harm", "relief"].includes(campaign.rulebook.eventKind(kind).tone ?? "");
  return {
    number,
    from: clockReading(campaign, events[0]?.at),
    to: clockReading(campaign, events.at(-1)?.at),
    characters: campaign.characters.map(({ id, name }) => {
      const own = events.filter((event) => event.who === id);
      const checks = own.filter((event) => isEvent(event, checkMade));
      const passed = checks.filter(({ data }) => data.passed).length;
      return {
        name,
        passed,
        failed: checks.length - passed,
        turns: own.filter(isTurn).map(campaign.rulebook.sentenceOf),
      };
    }),
    turns: events.filter((event) => event.who === null && isTurn(event)).map(campaign.rulebook.sentenceOf),
    story: events
      .filter(({ kind }) => kind === began.id || kind === clueTicked.id)
      .map(campaign.rulebook.sentenceOf),
    notes: events.filter((event) => isEvent(event, noted)).map(campaign.rulebook.sentenceOf),
  };
}
