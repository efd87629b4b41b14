import { editionOf } from "../../../engine/edition.js";
import {
  type Campaign,
  characterEntry,
  definePart,
  loosely,
  type Mechanic,
  nullable,
  optional,
  text,
} from "../../../engine/index.js";
import { described } from "../gazetteer.js";
import { type Renamable, relink, renamed } from "../renaming.js";
import { cluesOf, clueTicked, findClue, found, untickClue } from "./clues.js";
import { handedOut, handoutMoved, showPage, takePageBack } from "./handouts.js";
import { relinked } from "./links.js";
import { pageSaved, removePage, savePage } from "./save.js";
import { pagesOf, shelvePages, written } from "./shelf.js";

/** The pages themselves are fetched, whenever `edition` has changed. */
export interface PagesPicture {
  readonly edition: number;
  readonly clues: number;
  readonly unfound: number;
}

export const annotated = definePart<{ gmNotes: string | null }>({
  id: "annotated",
  initial: { gmNotes: null },
});

function pictureOf(campaign: Campaign): PagesPicture {
  const clues = cluesOf(campaign);
  const { by } = campaign.get(found);
  return {
    edition: editionOf([campaign.get(written), by, campaign.get(handedOut)]),
    clues: clues.length,
    unfound: clues.filter(({ id }) => !by[id]).length,
  };
}

/** A link leads to a page before a place, and to a place before a scene. One that led elsewhere is left alone. */
function followRename(campaign: Campaign, what: Renamable, from: string, to: string): void {
  const isNamed = (name: string): boolean => loosely(name) === loosely(from);
  const isPage = (): boolean => pagesOf(campaign).some(({ title }) => isNamed(title));
  const isPlace = (): boolean => campaign.places.some(({ name }) => isNamed(name));
  if (what === "page" || (what === "place" && !isPage()) || (what === "scene" && !isPage() && !isPlace()))
    campaign.announce(relink, campaign, (words) => relinked(words, from, to));
}

function rewrite(campaign: Campaign, change: (words: string) => string): void {
  const changed = pagesOf(campaign).flatMap((page) => {
    const [text, gmNotes] = [change(page.text), change(page.gmNotes)];
    return text === page.text && gmNotes === page.gmNotes ? [] : { ...page, text, gmNotes };
  });
  shelvePages(campaign, changed);
  for (const place of campaign.places) {
    const { description } = place.get(described);
    if (description) place.set(described, { description: change(description) });
  }
  for (const character of campaign.characters) {
    const { gmNotes } = character.get(annotated);
    if (gmNotes) character.set(annotated, { gmNotes: change(gmNotes) });
  }
}

export const pages: Mechanic = {
  id: "pages",
  title: "Pages and notes",
  kinds: [written, found, handedOut, annotated, pageSaved, clueTicked, handoutMoved],
  actions: [savePage, removePage, findClue, untickClue, showPage, takePageBack],
  listeners: [renamed.listen(followRename), relink.listen(rewrite)],
  campaignPicture: pictureOf,
  characterEntry: characterEntry({
    fields: {
      gmNotes: optional(nullable(text({ label: "GM's notes", help: "Never shown to players.", long: true }))),
    },
    read: (owner) => owner.get(annotated),
    write(owner, { gmNotes }) {
      if (gmNotes !== undefined) owner.set(annotated, { gmNotes });
    },
  }),
};
