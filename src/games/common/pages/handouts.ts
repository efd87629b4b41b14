import {
  type Campaign,
  characters,
  defineAction,
  defineEvent,
  definePart,
  flag,
  listed,
  optional,
  refuse,
} from "../../../engine/index.js";
import { onShow } from "../players.js";
import { unlinked } from "./links.js";
import { type Page, pageField, without } from "./shelf.js";

/** A copy of a page as it was shown, so that what the GM adds to it later stays the GM's. */
export interface Handout {
  readonly title: string;
  readonly text: string;
  readonly picture: string | null;
}

/** A page's copies, by the id of the character who holds each, or `ALL`. */
type Copies = Readonly<Record<string, Handout & { readonly turn: number }>>;

const ALL = "all";

/** By the id of the page. It has no topic: `handoutsOf` gives each player their own. */
export const handedOut = definePart<{ copies: Readonly<Record<string, Copies>> }>({
  id: "pages.handedOut",
  initial: { copies: {} },
});

export const handoutMoved = defineEvent<{ title: string; to: readonly string[] | null; isGiven: boolean }>({
  id: "page.handed",
  tone: "quiet",
  say: ({ title, to, isGiven }) =>
    `“${title}” is ${isGiven ? "shown to" : "taken back from"} ${to ? listed(to) : "all"}.`,
});

export function handoutOf({ title, text, picture }: Page, isPictureOnly = false): Handout {
  return isPictureOnly ? { title: "A picture", text: "", picture } : { title, text: unlinked(text), picture };
}

/** What a character's player holds, newest first. For null, what everyone does. */
export function handoutsOf(campaign: Campaign, who: number | null): Handout[] {
  return Object.values(campaign.get(handedOut).copies)
    .flatMap((copies) => copies[who ?? ALL] ?? copies[ALL] ?? [])
    .sort((a, b) => b.turn - a.turn)
    .map(({ title, text, picture }) => ({ title, text, picture }));
}

/** The latest that was shown to all, until the shared screen is cleared or it is taken back. */
export function handoutOnShow(campaign: Campaign): Handout | null {
  const copy = campaign.get(handedOut).copies[campaign.get(onShow).page ?? ""]?.[ALL];
  return copy ? { title: copy.title, text: copy.text, picture: copy.picture } : null;
}

/** Who holds a page: `all`, or some names, or none. */
export function holdersOf(campaign: Campaign, { id }: Page): "all" | string[] {
  const copies = campaign.get(handedOut).copies[id] ?? {};
  return copies[ALL] ? ALL : campaign.characters.filter((each) => copies[each.id]).map(({ name }) => name);
}

function keep(campaign: Campaign, { id }: Page, held: Copies): void {
  const others = without(campaign.get(handedOut).copies, id);
  campaign.set(handedOut, { copies: Object.keys(held).length ? { ...others, [id]: held } : others });
}

export function takeBack(campaign: Campaign, page: Page): void {
  if (campaign.get(handedOut).copies[page.id]) keep(campaign, page, {});
}

export const showPage = defineAction({
  id: "page.show",
  label: "Show a page",
  help: "Gives players a page to keep on their phones, without your notes. One that is for all is on the shared screen too.",
  unlisted: true,
  aside: true,
  inputs: {
    page: pageField("Page"),
    who: optional(characters({ label: "Who", help: "Everyone, if left out." })),
    pictureOnly: flag({ label: "Only its picture", rare: true }),
  },
  rule(campaign, { page, who, pictureOnly }) {
    if (pictureOnly && !page.picture) refuse(`“${page.title}” has no picture.`);
    if (who?.length === 0) refuse("Choose who it is for.");
    const { copies } = campaign.get(handedOut);
    const latest = Object.values(copies)
      .flatMap(Object.values)
      .reduce((most, { turn }) => Math.max(most, turn), 0);
    const copy = { ...handoutOf(page, pictureOnly), turn: latest + 1 };
    const given = who && Object.fromEntries(who.map(({ id }) => [id, copy]));
    keep(campaign, page, given ? { ...copies[page.id], ...given } : { [ALL]: copy });
    if (!who) campaign.set(onShow, { text: null, page: page.id });
    campaign.record(handoutMoved, {
      title: page.title,
      to: who?.map(({ name }) => name) ?? null,
      isGiven: true,
    });
  },
});

export const takePageBack = defineAction({
  id: "page.take-back",
  label: "Take a page back",
  help: "Takes a page off the players' phones.",
  unlisted: true,
  aside: true,
  inputs: {
    page: pageField("Page"),
    who: optional(characters({ label: "Who", help: "Everyone, if left out." })),
  },
  rule(campaign, { page, who }) {
    const copies = campaign.get(handedOut).copies[page.id];
    if (!copies) refuse(`Nobody has been shown “${page.title}”.`);
    const keepers = who ? campaign.characters.filter((each) => !who.includes(each)) : [];
    const left = keepers.flatMap(({ id }) => {
      const copy = copies[id] ?? copies[ALL];
      return copy ? [[id, copy] as const] : [];
    });
    keep(campaign, page, Object.fromEntries(left));
    campaign.record(handoutMoved, {
      title: page.title,
      to: who?.map(({ name }) => name) ?? null,
      isGiven: false,
    });
  },
});
