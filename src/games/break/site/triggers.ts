import {
  BadInput,
  type Campaign,
  type Character,
  character,
  defineAction,
  defineEvent,
  listed,
  optional,
  type Place,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import type { NightPeril } from "../../common/rest.js";
import { strike } from "./haunting.js";
import { pointCalled, siteMap } from "./map.js";
import { gatherAt, partyPoint, token } from "./party.js";
import { haunt, nobodyInside, occupiedSites, partySite, siteField, siteOf } from "./site.js";

const moved = defineEvent<{ to: string | null }>({
  id: "site.moved",
  say: ({ to }) => (to ? `The party moves to ${to}.` : "The party moves on."),
});

const lingered = defineEvent<{ at: string | null }>({
  id: "site.lingered",
  say: ({ at }) => `The party lingers${at ? ` at ${at}` : ""}.`,
});

const provoked = defineEvent<{ how?: string; roused: boolean }>({
  id: "site.provoked",
  say: ({ how, roused }, name) =>
    `${name || "The party"} provokes the ghost${how ? `: ${how}` : ""}.${roused ? " It is placated no longer." : ""}`,
});

function waysOn(campaign: Campaign): string[] {
  return occupiedSites(campaign).flatMap((site) => partyPoint(site)?.links ?? []);
}

function walk(site: Place, written: string | undefined): string | null {
  const from = partyPoint(site);
  if (!from) return written ?? null;
  const ways = from.links.length ? `It leads to ${listed(from.links, "or")}.` : "It leads nowhere.";
  if (!written) throw new BadInput(`Say where the party goes from ${from.name}. ${ways}`, ["to"]);
  const to = pointCalled(site.get(siteMap).points, written);
  if (to === from) refuse(`The party is already at ${to.name}.`);
  if (!from.links.includes(to.name)) refuse(`${from.name} is not linked to ${to.name}. ${ways}`);
  gatherAt(site, to);
  return to.name;
}

function linger(site: Place): void {
  site.record(lingered, { at: partyPoint(site)?.name ?? null });
  strike(site);
}

/** The party lingers as one, so the first of them stands for all. */
export function campingAt(site: Place): NightPeril[] {
  if (site.get(haunt).state !== "haunting") return [];
  const befall = (character: Character): void => {
    if (character === site.present[0]) linger(site);
  };
  return [{ warning: "a haunting, for lingering", befall }];
}

export const triggers = [
  defineAction({
    id: "site.move",
    label: "Move on",
    help: "The party goes to a linked point, and gathers any strays. Every second move brings a haunting.",
    group: "Ghost",
    inputs: {
      to: optional(text({ label: "To", help: "Not needed on a site with no map.", suggestions: waysOn })),
      place: siteField,
    },
    unavailable: nobodyInside,
    rule(campaign, { to, place }) {
      const site = partySite(campaign, place);
      site.record(moved, { to: walk(site, to) });
      const { nextMoveHaunts } = site.get(token);
      site.set(token, { nextMoveHaunts: !nextMoveHaunts });
      if (nextMoveHaunts) strike(site);
    },
  }),
  defineAction({
    id: "site.linger",
    label: "Linger or investigate",
    help: "The party stays to look around, which always brings a haunting.",
    group: "Ghost",
    inputs: { place: siteField },
    unavailable: nobodyInside,
    rule: (campaign, { place }) => linger(partySite(campaign, place)),
  }),
  defineAction({
    id: "site.provoke",
    label: "Provoke the ghost",
    help: "Someone angers the ghost, or touches what holds it here. The haunting falls on them.",
    group: "Ghost",
    inputs: {
      who: optional(character({ label: "Who", help: "A random target, if left out." })),
      how: optional(text({ label: "What they did" })),
      place: siteField,
    },
    unavailable: nobodyInside,
    rule(campaign, { who, how, place }) {
      if (who && !who.inPlay) refuse(`${who.name} is out of play.`);
      if (who && !who.inParty) refuse(`${who.name} is not one of the party.`);
      const site = who
        ? (siteOf(who) ?? refuse(`${who.name} is not in a haunted site.`))
        : partySite(campaign, place);
      const { state } = site.get(haunt);
      if (state === "gone") refuse(`The ghost of ${site.name} is gone.`);
      if (state === "manifested") refuse("The ghost has taken a body, and haunts no more.");
      site.set(haunt, { state: "haunting" });
      (who ?? campaign).record(provoked, { how, roused: state === "placated" });
      strike(site, who);
    },
  }),
];

export const triggersKinds: readonly StoredKind[] = [moved, lingered, provoked];
