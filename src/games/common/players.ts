import {
  type Campaign,
  characterAction,
  choice,
  defineAction,
  defineEvent,
  definePart,
  type Mechanic,
  nullable,
  OWN_SHEET,
  optional,
  place,
  text,
  titleOf,
} from "../../engine/index.js";
import { boundaries, CONTENT_TAGS, type ContentTag, veilDrawn } from "./boundaries.js";

export interface OwnRoll {
  readonly label: string;
  readonly sides: number;
  readonly face: number;
  readonly total?: number;
  readonly passed?: boolean;
  /** The id of the topic that the result belongs to. With none, the result is the GM's alone. */
  readonly about?: string;
  /** The id of a topic but for which it would not have been rolled. */
  readonly betrays?: string;
}

/** A player's own die. Their journal shows this and not the check, whose numbers may be secret. */
export const rollCalled = defineEvent<OwnRoll>({
  id: "players.rolled",
  topic: OWN_SHEET,
  tone: "quiet",
  say: ({ label, sides, face, total, passed }) =>
    `${label}: ${face} on the d${sides}${total === undefined ? "" : `, ${total} in all`}.${passed === undefined ? "" : passed ? " Passed." : " Failed."}`,
});

export const whispered = defineEvent<{ text: string }>({
  id: "players.whispered",
  topic: OWN_SHEET,
  tone: "aloud",
  say: ({ text }, name) => `To ${name} alone: ${text}`,
});

/** `map` is the id of a place, and `page` that of a page which was shown to all. */
export const onShow = definePart<{ text: string | null; map?: number | null; page?: string | null }>({
  id: "players.onShow",
  topic: OWN_SHEET,
  initial: { text: null },
});

/** As a scene begins. Its own words stay, if they were put up before it was played. */
export function clearScreen(campaign: Campaign, readAloud = ""): void {
  const { text, map, page } = campaign.get(onShow);
  if (text || map || page)
    campaign.set(onShow, { text: text === readAloud.trim() ? text : null, map: null, page: null });
}

const mapShown = defineEvent<{ place: string | null }>({
  id: "players.mapShown",
  tone: "quiet",
  say: ({ place }) =>
    place ? `The map of ${place} is on the shared screen.` : "The map is taken off the shared screen.",
});

const shown = defineEvent<{ text: string | null }>({
  id: "players.shown",
  topic: OWN_SHEET,
  tone: "aloud",
  say: ({ text }) => (text ? `To all: ${text}` : "The shared screen is cleared."),
});

const boundarySet = defineEvent<{ subject: ContentTag; kind: "line" | "veil" | "none" }>({
  id: "players.boundary",
  tone: "quiet",
  say: ({ subject, kind }) =>
    `${titleOf(subject)} is ${kind === "none" ? "no longer a line or a veil" : `now a ${kind}`}.`,
});

export const players: Mechanic = {
  id: "players",
  title: "The players",
  topic: OWN_SHEET,
  kinds: [rollCalled, whispered, onShow, shown, mapShown, boundarySet, boundaries, veilDrawn],
  campaignPicture: (campaign) => ({
    ...campaign.get(boundaries),
    onShow: campaign.get(onShow).text,
    mapOnShow: campaign.get(onShow).map ?? null,
  }),
  actions: [
    characterAction({
      id: "whisper",
      label: "Whisper",
      help: "Sends words to the chosen players' phones, and nobody else's.",
      group: "Players",
      aside: true,
      evenOutOfPlay: true,
      inputs: { text: text({ label: "What they see or hear", long: true }) },
      rule: (character, input) => character.record(whispered, input),
    }),
    defineAction({
      id: "show",
      label: "Show to all",
      help: "Puts words on the shared screen and every phone. The next scene clears them, and so does leaving it empty.",
      group: "Players",
      aside: true,
      inputs: { text: optional(nullable(text({ label: "What everyone sees", long: true }))) },
      rule(campaign, { text = null }) {
        campaign.set(onShow, { text, page: null });
        campaign.record(shown, { text });
      },
    }),
    defineAction({
      id: "show.map",
      label: "Show a map to all",
      help: "Puts the players' version of a place's map on the shared screen, until the next scene. With no place, takes it off.",
      aside: true,
      unlisted: true,
      inputs: { place: optional(place({ label: "Place" })) },
      rule(campaign, { place }) {
        campaign.set(onShow, { map: place?.id ?? null });
        campaign.record(mapShown, { place: place?.name ?? null });
      },
    }),
    characterAction({
      id: "decoy",
      neverSecret: true,
      label: "Call a decoy roll",
      help: "Asks for a d20 that means nothing. On a phone it looks like any open check, also in secret mode.",
      group: "Players",
      inputs: { label: optional(text({ label: "Call it", help: "The game's usual save, if left out." })) },
      rule(character, { label }) {
        const { decoy } = character.campaign.rulebook.game;
        const terms = { ...(label && { label }), against: "nothing (a decoy)", decoy: true };
        if (decoy) decoy(character, terms);
        else character.check({ label: "Saving throw", difficulty: 11, ...terms });
      },
    }),
    defineAction({
      id: "boundary.set",
      label: "Set a line or a veil",
      help: "A line is never crossed: you are warned and offered another result. A veil happens off stage.",
      group: "Players",
      aside: true,
      lasting: true,
      inputs: {
        subject: choice({ label: "Subject", options: CONTENT_TAGS }),
        kind: choice({
          label: "Treat it as",
          options: ["line", "veil", { id: "none", label: "Neither" }],
          initial: "line",
        }),
      },
      rule(campaign, { subject, kind }) {
        const { lines, veils } = campaign.get(boundaries);
        const updated = (tags: readonly ContentTag[], wanted: boolean): ContentTag[] =>
          CONTENT_TAGS.filter((tag) => (tag === subject ? wanted : tags.includes(tag)));
        campaign.set(boundaries, {
          lines: updated(lines, kind === "line"),
          veils: updated(veils, kind === "veil"),
        });
        campaign.record(boundarySet, { subject, kind });
      },
    }),
  ],
};
