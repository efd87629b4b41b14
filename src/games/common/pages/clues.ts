import {
  type Campaign,
  characters,
  defineAction,
  defineEvent,
  definePart,
  listed,
  optional,
  refuse,
} from "../../../engine/index.js";
import { type Page, pageField, pagesOf, without } from "./shelf.js";

/** By the id of a clue, the ids of those who found it. None means the party as a whole. */
export const found = definePart<{ by: Readonly<Record<string, readonly number[]>> }>({
  id: "pages.found",
  initial: { by: {} },
});

export const clueTicked = defineEvent<{ title: string; by: readonly string[] | null }>({
  id: "clue.ticked",
  say: ({ title, by }) =>
    by ? `Clue found${by.length ? ` by ${listed(by)}` : ""}: ${title}.` : `Not found after all: ${title}.`,
});

function namesOf(campaign: Campaign, ids: readonly number[]): string[] {
  return campaign.characters.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}

export function cluesOf(campaign: Campaign): Page[] {
  return pagesOf(campaign).filter(({ kind }) => kind === "clue");
}

/** Null while it is unfound. */
export function findersOf(campaign: Campaign, { id }: Page): string[] | null {
  const by = campaign.get(found).by[id];
  return by ? namesOf(campaign, by) : null;
}

export function forgetFinding(campaign: Campaign, { id }: Page): void {
  const { by } = campaign.get(found);
  if (by[id]) campaign.set(found, { by: without(by, id) });
}

export const findClue = defineAction({
  id: "clue.find",
  label: "Find a clue",
  help: "Ticks a clue as found, and notes by whom.",
  unlisted: true,
  inputs: {
    page: pageField("Clue"),
    who: optional(characters({ label: "Who", help: "The party as a whole, if left out." })),
  },
  rule(campaign, { page, who = [] }) {
    if (page.kind !== "clue") refuse(`“${page.title}” is a ${page.kind}, and not a clue.`);
    const { by } = campaign.get(found);
    const before = by[page.id];
    const finders = [...new Set([...(before ?? []), ...who.map(({ id }) => id)])];
    if (before?.length === finders.length) refuse(`“${page.title}” has already been found.`);
    campaign.set(found, { by: { ...by, [page.id]: finders } });
    campaign.record(clueTicked, { title: page.title, by: who.map(({ name }) => name) });
  },
});

export const untickClue = defineAction({
  id: "clue.untick",
  label: "Untick a clue",
  help: "Marks a clue as unfound again.",
  unlisted: true,
  inputs: { page: pageField("Clue") },
  rule(campaign, { page }) {
    if (!findersOf(campaign, page)) refuse(`“${page.title}” has not been found.`);
    forgetFinding(campaign, page);
    campaign.record(clueTicked, { title: page.title, by: null });
  },
});
