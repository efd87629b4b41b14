import { type Campaign, definePart, type Field, findNamed } from "../../../engine/index.js";

export const PAGE_KINDS = ["person", "clue", "handout", "note"] as const;

export type PageKind = (typeof PAGE_KINDS)[number];

export interface Page {
  readonly id: string;
  readonly title: string;
  readonly kind: PageKind;
  /** Markdown, as is `gmNotes`. */
  readonly text: string;
  readonly gmNotes: string;
  /** The id of an image in the campaign's file. */
  readonly picture: string | null;
  /** The id of a place. */
  readonly place: number | null;
}

export const written = definePart<{ pages: Readonly<Record<string, Page>> }>({
  id: "pages",
  neverSecret: true,
  initial: { pages: {} },
});

export function pagesOf(campaign: Campaign): Page[] {
  return Object.values(campaign.get(written).pages);
}

export function shelvePages(campaign: Campaign, changed: readonly Page[]): void {
  const pages = Object.fromEntries(changed.map((page) => [page.id, page]));
  if (changed.length) campaign.set(written, { pages: { ...campaign.get(written).pages, ...pages } });
}

export function without<Value>(record: Readonly<Record<string, Value>>, id: string): Record<string, Value> {
  const { [id]: _, ...rest } = record;
  return rest;
}

/** By its title, or else its id. It lists no options, because every view would carry them all. */
export function pageField(label: string): Field<Page> {
  return {
    label,
    shape: () => ({ kind: "choice", options: [], many: false, varies: true, names: "page" }),
    read(raw, campaign) {
      const all = pagesOf(campaign);
      return (
        all.find(({ title }) => title === raw) ??
        all.find(({ id }) => id === raw) ??
        findNamed(all, raw, "page", ({ title }) => [title])
      );
    },
  };
}
