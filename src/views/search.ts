import type { Campaign } from "../engine/campaign.js";
import { isEvent } from "../engine/events.js";
import type { WrittenStep } from "../engine/steps.js";
import { prepared } from "../games/common/adventures/shelf.js";
import { amendedEvents, noted } from "../games/common/game-night.js";
import { described } from "../games/common/gazetteer.js";
import { annotated } from "../games/common/pages/index.js";
import { unlinked } from "../games/common/pages/links.js";
import { type PageKind, pagesOf } from "../games/common/pages/shelf.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import type { PlayersLedger } from "./ledger.js";

const MOST_FOUND = 20;
const NOTES_SEARCHED = 200;
const EXCERPT = { before: 24, after: 110 };

export interface Found {
  readonly kind: PageKind | "scene" | "place" | "character" | "journal";
  readonly id: string;
  readonly title: string;
  /** Some words around the match. */
  readonly excerpt: string;
  /** The id of a scene's adventure. */
  readonly adventure?: string;
}

interface Searchable extends Omit<Found, "excerpt"> {
  /** The piece of state that the words come from. */
  readonly source: object;
  words(): string;
}

/** State is never mutated, so each piece is folded once. */
const foldings = new WeakMap<object, string>();

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
}

function wordsIn({ scene, readAloud, forGm, text, ...rest }: WrittenStep): string {
  const inner = [rest.steps, rest.oneOf, rest.else, rest.happens].flatMap(
    (steps) => (steps ?? []) as WrittenStep[],
  );
  return [readAloud, forGm, text, ...inner.map(wordsIn), scene].filter(Boolean).join("\n");
}

function* searchables(ledger: PlayersLedger, campaign: Campaign): Iterable<Searchable> {
  for (const page of pagesOf(campaign)) {
    const { id, title, kind } = page;
    yield { kind, id, title, source: page, words: () => `${page.text}\n${page.gmNotes}` };
  }
  for (const [adventure, { scenes, name }] of Object.entries(campaign.get(prepared).adventures)) {
    for (const [id, source] of Object.entries(scenes))
      yield {
        kind: "scene",
        id,
        adventure,
        title: source.scene ?? `A scene of ${name}`,
        source,
        words: () => wordsIn(source),
      };
  }
  for (const place of campaign.places) {
    const source = place.get(described);
    yield {
      kind: "place",
      id: String(place.id),
      title: place.name,
      source,
      words: () => source.description ?? "",
    };
  }
  for (const character of campaign.characters) {
    const source = character.get(annotated);
    if (source.gmNotes)
      yield {
        kind: "character",
        id: String(character.id),
        title: character.name,
        source,
        words: () => source.gmNotes ?? "",
      };
  }
  let notes = 0;
  for (const entry of ledger.mentioning(null, [noted.id])) {
    for (const event of amendedEvents(campaign, entry).filter((each) => isEvent(each, noted))) {
      const title = `Your note of ${clockReading(campaign, event.at)}`;
      yield {
        kind: "journal",
        id: String(entry.position),
        title,
        source: event,
        words: () => event.data.text,
      };
    }
    if (++notes === NOTES_SEARCHED) return;
  }
}

function excerptOf(words: string, wanted: readonly string[]): string {
  const text = unlinked(words)
    .replace(/[\s#*_>]+/g, " ")
    .trim();
  const plain = folded(text);
  const at = wanted.map((word) => plain.indexOf(word)).find((index) => index >= 0) ?? 0;
  const from = at > EXCERPT.before ? text.lastIndexOf(" ", at - EXCERPT.before) + 1 : 0;
  return `${from ? "…" : ""}${text.slice(from, at + EXCERPT.after)}`;
}

/** What the GM has written that has every word of `query`: first by title, then by text. */
export function search(ledger: PlayersLedger, query: string): Found[] {
  const wanted = folded(query.slice(0, 200)).split(/\s+/).filter(Boolean);
  if (!wanted.length) return [];
  const [byTitle, byText]: [Searchable[], Searchable[]] = [[], []];
  for (const each of searchables(ledger, campaignOf(ledger.world))) {
    const title = each.kind === "journal" ? "" : folded(each.title);
    const rest = wanted.filter((word) => !title.includes(word));
    if (!rest.length) byTitle.push(each);
    else if (byText.length < MOST_FOUND) {
      const text = foldings.get(each.source) ?? folded(each.words());
      foldings.set(each.source, text);
      if (rest.every((word) => text.includes(word))) byText.push(each);
    }
  }
  return [...byTitle.sort((a, b) => a.title.length - b.title.length), ...byText]
    .slice(0, MOST_FOUND)
    .map(({ source: _, words, ...found }) => ({ ...found, excerpt: excerptOf(words(), wanted) }));
}
