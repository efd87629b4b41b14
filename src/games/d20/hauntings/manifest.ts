import {
  BadInput,
  type Character,
  defineEvent,
  listed,
  loosely,
  type Place,
  placeTimer,
  type StoredKind,
  together,
  untilNext,
} from "../../../engine/index.js";
import { EFFECTS } from "./effects.js";
import { endExorcisms } from "./exorcism.js";
import { forceOf, haunting, type Manifestation, reachesOne, type Site, USUAL_DC } from "./site.js";

const manifested = defineEvent<{ title: string; witnesses: readonly string[] }>({
  id: "d20.haunting.manifested",
  say: ({ title, witnesses }, place) => `In ${place}, “${title}” comes to ${listed(witnesses)}.`,
});

const described = defineEvent<{ text: string }>({
  id: "d20.haunting.described",
  tone: "aloud",
  say: ({ text }) => text,
});

/** If it reaches only one of several, a die picks them. */
export function manifest(place: Place, manifestation: Manifestation, among: readonly Character[]): void {
  const { title, narration, effect } = manifestation;
  const witnesses =
    reachesOne(manifestation) && among.length > 1
      ? [place.rollOn({ label: "Who witnesses it", sides: among.length, read: (face) => among[face - 1] })]
      : among;
  place.record(manifested, { title, witnesses: witnesses.map(({ name }) => name) });
  if (narration) place.record(described, { text: narration });
  together(witnesses, (witness) => EFFECTS[effect].strike?.(witness, forceOf(manifestation)));
}

const recurring = placeTimer<{ title: string }>({
  id: "d20.haunting.recurring",
  phase: "place",
  upcoming: ({ name }, { title }) => ({ text: `${name}: ${title}`, unless: "everyone leaves" }),
  fire(place, { title }) {
    const due = place.get(haunting).haunting?.manifestations.find((each) => each.title === title);
    if (!due?.at || !place.present.length) return;
    place.start(recurring, { title }, untilNext(due.at, place.campaign.timeOfDay));
    manifest(place, due, place.present);
  },
});

/** A manifestation keeps its hour only while someone is there, so an empty house never stops the clock. */
export function keepHours(place: Place): void {
  if (place.timers(recurring).length) place.stop(recurring);
  for (const { title, at } of place.get(haunting).haunting?.manifestations ?? []) {
    if (at && place.present.length)
      place.start(recurring, { title }, untilNext(at, place.campaign.timeOfDay));
  }
}

export function setSite(place: Place, site: Site | null): void {
  const titles = site?.manifestations.map(({ title }) => loosely(title)) ?? [];
  const twice = site?.manifestations.find(({ title }, index) => titles.indexOf(loosely(title)) < index);
  if (twice) throw new BadInput(`${place.name} already has a manifestation called "${twice.title}".`);
  place.set(haunting, { haunting: site });
  keepHours(place);
  if (!site) endExorcisms(place, null);
}

/** A place with no haunting gains one. */
export function addManifestation(place: Place, added: Manifestation): void {
  const site = place.get(haunting).haunting ?? { dc: USUAL_DC, casterLevel: undefined, manifestations: [] };
  setSite(place, { ...site, manifestations: [...site.manifestations, added] });
  place.record(gained, { title: added.title, effect: EFFECTS[added.effect].label });
}

const gained = defineEvent<{ title: string; effect: string }>({
  id: "d20.haunting.gained",
  tone: "quiet",
  say: ({ title, effect }, place) => `${place} gains a manifestation: “${title}” (${effect.toLowerCase()}).`,
});

export const manifestKinds: readonly StoredKind[] = [manifested, described, recurring, gained];
