import { type GameEvent, isEvent } from "../../engine/events.js";
import {
  type Campaign,
  defineAction,
  defineEvent,
  definePart,
  Hook,
  type Mechanic,
  number,
  text,
} from "../../engine/index.js";
import type { JournalEntry } from "../../engine/journal.js";

export const nightBegan = new Hook<[campaign: Campaign]>("nightBegan");
export const nightEnded = new Hook<[campaign: Campaign]>("nightEnded");

export const gameNight = definePart({ id: "gameNight", initial: { number: 0, underWay: false } });

export const nightMarked = defineEvent<{ number: number; begins: boolean }>({
  id: "night.marked",
  say: ({ number, begins }) => `Game night ${number} ${begins ? "begins" : "ends"}.`,
});

export const noted = defineEvent<{ text: string }>({ id: "note", say: ({ text }) => text });

/** By the position of a note in the journal, what it says now. */
const amendments = definePart<{ notes: Readonly<Record<string, string>> }>({
  id: "notes.amended",
  neverSecret: true,
  initial: { notes: {} },
});

/** An entry's events, with its note as the GM has since edited it. */
export function amendedEvents(campaign: Campaign, { position, events }: JournalEntry): readonly GameEvent[] {
  const text = campaign.get(amendments).notes[position];
  return text
    ? events.map((event) => (isEvent(event, noted) ? { ...event, data: { text } } : event))
    : events;
}

export const gameNights: Mechanic = {
  id: "gameNight",
  title: "Game nights",
  kinds: [gameNight, nightMarked, noted, amendments],
  actions: [
    defineAction({
      id: "night.start",
      label: "Start a game night",
      help: "Marks the start of an evening's play, and rolls what is due before each one.",
      inputs: {},
      unavailable: (campaign) =>
        campaign.get(gameNight).underWay ? "A game night is already under way." : undefined,
      rule(campaign) {
        const number = campaign.get(gameNight).number + 1;
        campaign.set(gameNight, { number, underWay: true });
        campaign.record(nightMarked, { number, begins: true });
        campaign.announce(nightBegan, campaign);
      },
    }),
    defineAction({
      id: "night.end",
      label: "End the game night",
      help: "Marks the end of an evening's play, for the recap.",
      inputs: {},
      unavailable: (campaign) =>
        campaign.get(gameNight).underWay ? undefined : "No game night is under way.",
      rule(campaign) {
        campaign.announce(nightEnded, campaign);
        campaign.set(gameNight, { underWay: false });
        campaign.record(nightMarked, { number: campaign.get(gameNight).number, begins: false });
      },
    }),
    defineAction({
      id: "note",
      label: "Write a note",
      help: "Adds the GM's own words to the journal.",
      aside: true,
      inputs: { text: text({ label: "Note", long: true }) },
      rule: (campaign, input) => campaign.record(noted, input),
    }),
    defineAction({
      id: "note.edit",
      label: "Edit a note",
      help: "Changes the words of a note in the journal.",
      aside: true,
      unlisted: true,
      internal: true,
      inputs: {
        entry: number({ label: "Its position", min: 1, max: Number.MAX_SAFE_INTEGER }),
        text: text({ label: "Note", long: true }),
      },
      rule: (campaign, { entry, text }) =>
        campaign.set(amendments, { notes: { ...campaign.get(amendments).notes, [entry]: text } }),
    }),
  ],
};
