import type { Campaign } from "../engine/campaign.js";
import { checkMade, diceRolled, needsOf } from "../engine/checks.js";
import { type GameEvent, isEvent, type Tone } from "../engine/events.js";
import type { JournalEntry } from "../engine/journal.js";
import { type Modifier, totalOf } from "../engine/modifiers.js";
import { amendedEvents, noted } from "../games/common/game-night.js";
import { rollCalled } from "../games/common/players.js";
import { clockReading } from "../games/common/time.js";
import { secretEventsOf } from "./secrets/consequences.js";
import { type SharedEvent, sharedEvents, sharedSentence } from "./shared-events.js";

/** A long wait can hold thousands of lines. The rest are fetched if the GM asks. */
const LINES_AT_FIRST = 40;

export interface JournalLine {
  readonly text: string;
  readonly tone?: Tone | "note";
  /** The clock, where it has moved since the line before. */
  readonly when?: string;
  readonly working?: Working;
  /** In an open entry, it happened only because of a secret, and the players do not know it. */
  readonly secret?: true;
}

/** How a result came about: each die, each modifier with its source, and what was needed. */
interface Working {
  readonly dice: string;
  readonly faces: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly needs?: string;
  readonly passed?: boolean;
}

export interface EntryView {
  readonly position: number;
  readonly when: string;
  /** It has something to reveal. */
  readonly secret: boolean;
  /** That is only some of its lines. */
  readonly partly?: true;
  /** One of those is a thing that the character would notice. */
  readonly shows?: true;
  /** What the players read that did not happen, or not so. */
  readonly toldInstead?: readonly string[];
  /** It is a note and nothing else, so it can be edited. */
  readonly isNote?: true;
  readonly lines: readonly JournalLine[];
  /** How many lines were left out. */
  readonly more: number;
}

function workingOf(event: GameEvent): Working | undefined {
  if (isEvent(event, checkMade)) {
    const { sides, face, modifiers, passed } = event.data;
    const total = face + totalOf(modifiers);
    return { dice: `d${sides}`, faces: [face], modifiers, total, needs: needsOf(event.data), passed };
  }
  if (isEvent(event, diceRolled) && event.data.faces.length > 1) {
    const { formula, faces, total } = event.data;
    return { dice: formula, faces, modifiers: [], total };
  }
  return undefined;
}

function gathered(
  { rulebook }: Campaign,
  events: readonly GameEvent[],
  secrets?: ReadonlySet<GameEvent>,
): SharedEvent[] {
  return sharedEvents(
    rulebook,
    events.filter((event) => !isEvent(event, rollCalled)),
    secrets,
  );
}

export function journalLines(campaign: Campaign, events: readonly GameEvent[], from: number): JournalLine[] {
  return linesOf(campaign, gathered(campaign, events), from);
}

function linesOf(
  campaign: Campaign,
  events: readonly SharedEvent[],
  from: number,
  secrets?: ReadonlySet<GameEvent>,
): JournalLine[] {
  let last = clockReading(campaign, from);
  return events.map((shared) => {
    const { event } = shared;
    const reading = clockReading(campaign, event.at);
    const when = reading === last ? undefined : reading;
    last = reading;
    const tone = event.kind === noted.id ? "note" : campaign.rulebook.eventKind(event.kind).tone;
    return {
      text: sharedSentence(campaign.rulebook, shared),
      tone,
      when,
      working: workingOf(event),
      secret: secrets?.has(event) || undefined,
    };
  });
}

/** `shown` may be only some of its events. */
export function entryView(
  campaign: Campaign,
  entry: JournalEntry,
  most = LINES_AT_FIRST,
  shown = amendedEvents(campaign, entry),
): EntryView {
  const { position, at, secret, withholds } = entry;
  const secrets = secretEventsOf(entry);
  const events = gathered(campaign, shown, secrets);
  const partly = !secret && (withholds || secrets.size > 0);
  const isNoticed = ({ kind }: GameEvent): boolean => {
    const { topic, tone } = campaign.rulebook.eventKind(kind);
    return topic !== undefined && (tone === "harm" || tone === "relief");
  };
  return {
    position,
    when: clockReading(campaign, at),
    secret: secret || partly,
    partly: partly || undefined,
    shows: (!withholds && [...secrets].some(isNoticed)) || undefined,
    toldInstead: entry.told && toldInstead(campaign, entry.events, entry.told.events),
    isNote: entry.step.do === "note" || undefined,
    lines: linesOf(campaign, events.slice(0, most), at, secrets),
    more: Math.max(0, events.length - most),
  };
}

function toldInstead(
  { rulebook }: Campaign,
  events: readonly GameEvent[],
  told: readonly GameEvent[],
): string[] {
  const sentences = (all: readonly GameEvent[]): string[] =>
    all
      .filter((event) => rulebook.eventKind(event.kind).topic && !isEvent(event, rollCalled))
      .map(rulebook.sentenceOf);
  const truths = new Set(sentences(events));
  return sentences(told)
    .filter((sentence) => !truths.has(sentence))
    .slice(0, LINES_AT_FIRST);
}

export interface JournalPage {
  /** Newest first. */
  readonly entries: readonly EntryView[];
  /** The next page is of the entries before this position. Null on the last page. */
  readonly older: number | null;
}

interface PageWanted {
  readonly search?: string;
  readonly size?: number;
  /** How many lines to give of each entry. */
  readonly lines?: number;
  /** How many entries to look through, however few of them match. */
  readonly reach?: number;
}

/** The first `size` of `newestFirst`, or of those with a line that has every word of `search`. */
export function journalPage(
  campaign: Campaign,
  newestFirst: Iterable<JournalEntry>,
  { search = "", size = 20, lines, reach = Infinity }: PageWanted = {},
): JournalPage {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (event: GameEvent): boolean => {
    if (isEvent(event, rollCalled)) return false;
    const sentence = words.length ? campaign.rulebook.sentenceOf(event).toLowerCase() : "";
    return words.every((word) => sentence.includes(word));
  };
  const entries: EntryView[] = [];
  let seen = 0;
  for (const entry of newestFirst) {
    const events = amendedEvents(campaign, entry).filter(matches);
    const isFull = events.length > 0 && entries.length === size;
    if (isFull || ++seen > reach) return { entries, older: entry.position + 1 };
    if (events.length) entries.push(entryView(campaign, entry, lines, events));
  }
  return { entries, older: null };
}
