import {
  type Campaign,
  choice,
  defineEvent,
  definePart,
  findNamed,
  flag,
  type InputOf,
  keysOf,
  MINUTE,
  number,
  optional,
  type Place,
  placeTimer,
  refuse,
  type StoredKind,
  type TimerKind,
  text,
} from "../../../engine/index.js";

/** The Challenge Rating of an animated object. */
export const OBJECT_CR = {
  tiny: 0.5,
  small: 1,
  medium: 2,
  large: 3,
  huge: 5,
  gargantuan: 7,
  colossal: 10,
} as const;
export type Size = keyof typeof OBJECT_CR;
export const SIZES = keysOf(OBJECT_CR);

export const presenceFields = {
  name: text({ label: "Undead", help: "Such as “The wight”." }),
  hd: number({ label: "Hit Dice", min: 1, max: 99 }),
  cr: optional(
    number({
      label: "Challenge Rating",
      help: "Its Hit Dice, if left out.",
      min: 0,
      max: 99,
      fractions: true,
    }),
  ),
  cha: number({ label: "Charisma", min: 1, max: 99, initial: 10 }),
  host: optional(text({ label: "Haunted object", help: "Left out, it haunts the whole place." })),
  size: choice({ label: "Object's size", options: SIZES.slice(0, 5), initial: "medium", rare: true }),
  mode: choice({
    label: "Its one way of haunting",
    help: "From 5 Hit Dice it has both.",
    options: ["poltergeist", "impermanent-home"],
    initial: "poltergeist",
    rare: true,
  }),
  returns: flag({ label: "It outlasts its body", help: "As a ghost or a lich does.", rare: true }),
};

export interface Presence extends InputOf<typeof presenceFields> {
  /** How often it has taken form by choice in its present week. */
  readonly appearances: number;
  /** The objects that it is moving now. */
  readonly moving: readonly string[];
}

export const presences = definePart<{ all: readonly Presence[] }>({
  id: "d20.presences",
  initial: { all: [] },
});

/** The haunting that an exorcism has laid open: a presence by name, or `null` for the site itself. */
export const exposed = placeTimer<{ presence: string | null }>({
  id: "d20.exorcism.exposed",
  phase: "ends",
  fire(place, { presence }) {
    place.record(released, { presence });
    const freed = place.get(presences).all.find(({ name }) => name === presence);
    // Free to withdraw is not withdrawn: it keeps the body for as long as it could have chosen to.
    if (freed && !place.timer(embodied, { presence: freed.name })) takeForm(place, freed);
  },
});

export const withdrew = defineEvent<{ presence: string }>({
  id: "d20.presence.withdrew",
  say: ({ presence }) => `${presence} fades back into a presence.`,
});

export const embodied: TimerKind<Place, { presence: string }> = placeTimer({
  id: "d20.presence.embodied",
  phase: "ends",
  upcoming: (_, { presence }) => ({ text: `${presence} runs out of time in its body` }),
  fire(place, data) {
    if (!place.timer(exposed, data)) place.record(withdrew, data);
  },
});

export function takeForm(place: Place, { name, hd }: Presence): void {
  place.start(embodied, { presence: name }, hd * MINUTE);
}

const released = defineEvent<{ presence: string | null }>({
  id: "d20.exorcism.released",
  say: ({ presence }, place) =>
    presence ? `${presence} is free to withdraw.` : `The haunting of ${place} slips out of reach.`,
});

export function hauntsAs({ hd, mode }: Presence, way: Presence["mode"]): boolean {
  return hd >= 5 || mode === way;
}

/** The largest object with no moving parts that it can animate, if any. */
export function largestAnimated({ hd, cha, cr = hd }: Presence): Size | undefined {
  return hd >= 10 && cha >= 17 ? SIZES.findLast((size) => OBJECT_CR[size] <= cr) : undefined;
}

export function change(place: Place, name: string, changes: Partial<Presence>): void {
  const all = place.get(presences).all.map((each) => (each.name === name ? { ...each, ...changes } : each));
  place.set(presences, { all });
}

export interface Haunt {
  readonly place: Place;
  readonly presence: Presence;
}

export function hauntsIn({ places }: Campaign): Haunt[] {
  return places.flatMap((place) => place.get(presences).all.map((presence) => ({ place, presence })));
}

export const whichPresence = optional(
  choice({
    label: "Presence",
    help: "The one where the party is, if left out.",
    options: (campaign) => hauntsIn(campaign).map(({ presence: { name } }) => ({ id: name, label: name })),
  }),
);

export function hauntNamed(campaign: Campaign, name: string | undefined): Haunt {
  const all = hauntsIn(campaign);
  if (name) return findNamed(all, name, "presence", ({ presence }) => [presence.name]);
  const [only, ...others] = all.length > 1 ? all.filter(({ place }) => place.present.length) : all;
  return only && !others.length ? only : refuse("Say which presence.");
}

export function unlessAnyPresence(campaign: Campaign): string | undefined {
  return hauntsIn(campaign).length ? undefined : "There is no haunting presence anywhere.";
}

export const presenceKinds: readonly StoredKind[] = [presences, exposed, released, withdrew, embodied];
