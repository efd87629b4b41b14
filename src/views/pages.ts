import type { Campaign } from "../engine/campaign.js";
import { same } from "../engine/json.js";
import { findersOf } from "../games/common/pages/clues.js";
import { handedOut, handoutOf, holdersOf } from "../games/common/pages/handouts.js";
import { type Page, pagesOf } from "../games/common/pages/shelf.js";

/** A page in a list. */
export interface PageHeading extends Pick<Page, "id" | "title" | "kind" | "place"> {
  /** Null unless it is a clue that has been found. With no names, the party found it. */
  readonly foundBy: readonly string[] | null;
  readonly shownTo: "all" | readonly string[];
}

export interface PageView extends Page, PageHeading {
  /** Someone holds it as it was before its latest edit. */
  readonly isOutdated: boolean;
}

const BY_TITLE = new Intl.Collator("en", { numeric: true });

function headingOf(campaign: Campaign, page: Page): PageHeading {
  const { id, title, kind, place } = page;
  const foundBy = kind === "clue" ? findersOf(campaign, page) : null;
  return { id, title, kind, place, foundBy, shownTo: holdersOf(campaign, page) };
}

export function pageIndex(campaign: Campaign): PageHeading[] {
  return pagesOf(campaign)
    .map((page) => headingOf(campaign, page))
    .sort((a, b) => BY_TITLE.compare(a.title, b.title));
}

export function pageView(campaign: Campaign, page: Page): PageView {
  const copies = Object.values(campaign.get(handedOut).copies[page.id] ?? {});
  const current = [handoutOf(page), handoutOf(page, true)];
  const isOutdated = copies.some(({ turn: _, ...copy }) => !current.some((each) => same(each, copy)));
  return { ...page, ...headingOf(campaign, page), isOutdated };
}
