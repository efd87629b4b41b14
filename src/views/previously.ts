import type { Campaign } from "../engine/campaign.js";
import { notes } from "../engine/card.js";
import { type GameEvent, isEvent } from "../engine/events.js";
import type { Mechanic } from "../engine/mechanic.js";
import { listed } from "../engine/words.js";
import { readOut } from "../games/common/adventures/stage.js";
import { amendedEvents, noted } from "../games/common/game-night.js";
import { cluesOf, findersOf } from "../games/common/pages/clues.js";
import { handoutsOf } from "../games/common/pages/handouts.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import type { TrackPicture } from "../games/own/card.js";
import type { Ledger, PlayersLedger } from "./ledger.js";
import { openEventsOf } from "./secrets/consequences.js";

const NOTES = 8;
const HARMS_EACH = 3;
/** How many entries back a harm still counts as recent. */
const LATELY = 200;

/** What the GM's view lacks of the story so far. */
export interface Previously {
  readonly whereabouts: readonly string[];
  /** The latest, oldest first. */
  readonly notes: readonly { readonly when: string; readonly text: string }[];
  /** A line for each character, and for the party: tracks as they stand, and afflictions. */
  readonly carried: readonly string[];
  /** The latest few of each character and of the party, oldest first. */
  readonly harms: readonly string[];
  /** Paragraphs to read aloud, made from the players' version of the world. */
  readonly forPlayers: readonly string[];
}

function whereaboutsIn({ party }: Campaign): string[] {
  return [...new Set(party.map(({ place }) => place))].map((place) => {
    const names = party.filter((each) => each.place === place).map(({ name }) => name);
    return `${listed(names)} ${names.length > 1 ? "are" : "is"} ${place ? `at ${place.name}` : "on the road"}.`;
  });
}

function latestNotes(ledger: PlayersLedger, campaign: Campaign): Previously["notes"] {
  const latest: Previously["notes"][number][] = [];
  for (const entry of ledger.mentioning(null, [noted.id])) {
    for (const { at, data } of amendedEvents(campaign, entry)
      .filter((event) => isEvent(event, noted))
      .reverse())
      latest.unshift({ when: clockReading(campaign, at), text: data.text });
    if (latest.length >= NOTES) break;
  }
  return latest;
}

function carriedIn(campaign: Campaign): string[] {
  const tracks = (draw: (mechanic: Mechanic) => unknown): string[] =>
    campaign.rulebook.mechanics
      .filter(({ id }) => id.startsWith("own."))
      .flatMap((mechanic) => (draw(mechanic) ?? []) as TrackPicture)
      .map(({ label, value, max, drawn }) => `${label} ${value}${drawn === "number" ? "" : ` of ${max}`}`);
  const line = (name: string, items: readonly string[]): string[] =>
    items.length ? [`${name}: ${items.join(" · ")}`] : [];
  return [
    ...campaign.characters.flatMap((character) =>
      line(character.name, [
        ...tracks((mechanic) => mechanic.characterPicture?.(character)),
        ...campaign.gather(notes, character).map(({ title }) => title),
      ]),
    ),
    ...line(
      "The party",
      tracks((mechanic) => mechanic.campaignPicture?.(campaign)),
    ),
  ];
}

function latestHarms(ledger: Ledger, { rulebook }: Campaign): string[] {
  const harms: GameEvent[] = [];
  let seen = 0;
  for (const { events } of ledger.journal()) {
    if (++seen > LATELY) break;
    for (const event of events.toReversed()) {
      const isHarm = rulebook.eventKind(event.kind).tone === "harm";
      if (isHarm && harms.filter(({ who }) => who === event.who).length < HARMS_EACH) harms.unshift(event);
    }
  }
  return harms.map(rulebook.sentenceOf);
}

function lastReadOut(ledger: PlayersLedger): string | undefined {
  for (const entry of ledger.mentioning(null, [readOut.id]))
    return openEventsOf(entry).findLast((event) => isEvent(event, readOut))?.data.text;
  return undefined;
}

/** A clue that only some found is theirs to share, so it is left out. */
function forPlayers(ledger: PlayersLedger): string[] {
  const known = campaignOf(ledger.openWorld());
  const isCommon = (by: string[] | null): boolean =>
    by !== null && (!by.length || known.party.every(({ name }) => by.includes(name)));
  const clues = cluesOf(known).filter((clue) => isCommon(findersOf(known, clue)));
  const handouts = handoutsOf(known, null).reverse();
  const titles = (all: readonly { title: string }[]): string => listed(all.map(({ title }) => `“${title}”`));
  const words = lastReadOut(ledger);
  return [
    [`It is ${clockReading(known)}.`, ...whereaboutsIn(known)].join(" "),
    clues.length ? `You have found ${titles(clues)}.` : "",
    handouts.length ? `You have been shown ${titles(handouts)}.` : "",
    words ? `When we left off: ${words}` : "",
  ].filter(Boolean);
}

export function previously(ledger: Ledger & PlayersLedger): Previously {
  const campaign = campaignOf(ledger.world);
  return {
    whereabouts: whereaboutsIn(campaign),
    notes: latestNotes(ledger, campaign),
    carried: carriedIn(campaign),
    harms: latestHarms(ledger, campaign),
    forPlayers: forPlayers(ledger),
  };
}
