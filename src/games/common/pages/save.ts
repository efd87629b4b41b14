import {
  BadInput,
  choice,
  defineAction,
  defineEvent,
  loosely,
  nullable,
  optional,
  place,
  refuse,
  text,
} from "../../../engine/index.js";
import { same } from "../../../engine/json.js";
import { renamed } from "../renaming.js";
import { forgetFinding } from "./clues.js";
import { takeBack } from "./handouts.js";
import { PAGE_KINDS, type Page, pageField, pagesOf, shelvePages, without, written } from "./shelf.js";

const MOST_PAGES = 5000;
export const LONGEST_PAGE = 50_000;

export const pageSaved = defineEvent<{ title: string; removed: boolean }>({
  id: "page.saved",
  tone: "quiet",
  say: ({ title, removed }) => `The page “${title}” is ${removed ? "removed" : "saved"}.`,
});

const prose = (label: string, help: string) => text({ label, help, long: true, most: LONGEST_PAGE });

export const savePage = defineAction({
  id: "page.save",
  label: "Save a page",
  help: "Keeps a person, a clue, a handout or a note. What is left out stays as it was.",
  unlisted: true,
  aside: true,
  inputs: {
    title: text({ label: "Title" }),
    kind: optional(choice({ label: "Kind", help: "A note, if it is new.", options: PAGE_KINDS })),
    text: optional(nullable(prose("Text", "Markdown, which players may be shown."))),
    gmNotes: optional(nullable(prose("GM's notes", "Markdown, which they never are."))),
    picture: optional(nullable(text({ label: "Picture", help: "The id that it was given on import." }))),
    place: optional(nullable(place({ label: "Place" }))),
    replaces: optional(
      nullable({
        ...pageField("Replaces"),
        help: "The one to change or rename, or none for a new one. Left out, it is any of the same title.",
      }),
    ),
  },
  rule(campaign, { title, replaces, ...given }) {
    if (/[[\]|]/.test(title))
      throw new BadInput("A title cannot have [, ] or | in it, because links are written with them.", [
        "title",
      ]);
    const all = pagesOf(campaign);
    const wanted = loosely(title);
    const namesake =
      replaces?.title === title ? replaces : all.find((each) => loosely(each.title) === wanted);
    const former = replaces === undefined ? namesake : replaces;
    if (namesake && namesake.id !== former?.id)
      throw new BadInput(`There is already a page called "${namesake.title}".`, ["title"]);
    if (!former && all.length >= MOST_PAGES)
      throw new BadInput(`A campaign holds at most ${MOST_PAGES} pages.`);
    const kept = <Value>(value: Value | undefined, old: Value): Value => (value === undefined ? old : value);
    const page: Page = {
      id: former?.id ?? `p${campaign.takeId()}`,
      title,
      kind: given.kind ?? former?.kind ?? "note",
      text: kept(given.text, former?.text) ?? "",
      gmNotes: kept(given.gmNotes, former?.gmNotes) ?? "",
      picture: kept(given.picture, former?.picture) ?? null,
      place: kept(given.place === null ? null : given.place?.id, former?.place) ?? null,
    };
    if (same(page, former)) refuse("Nothing would change.");
    shelvePages(campaign, [page]);
    if (former && former.title !== title) campaign.announce(renamed, campaign, "page", former.title, title);
    campaign.record(pageSaved, { title, removed: false });
  },
});

export const removePage = defineAction({
  id: "page.remove",
  label: "Remove a page",
  help: "Takes a page out of the campaign, and off the phones.",
  unlisted: true,
  neverSecret: true,
  inputs: { page: pageField("Page") },
  rule(campaign, { page }) {
    campaign.set(written, { pages: without(campaign.get(written).pages, page.id) });
    forgetFinding(campaign, page);
    takeBack(campaign, page);
    campaign.record(pageSaved, { title: page.title, removed: true });
  },
});
