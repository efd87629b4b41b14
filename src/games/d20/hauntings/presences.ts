import {
  BadInput,
  characterAction,
  choice,
  defineAction,
  defineEvent,
  group,
  list,
  loosely,
  type Mechanic,
  number,
  optional,
  type Place,
  placeEntry,
  refuse,
} from "../../../engine/index.js";
import { forCorrecting } from "../../common/entries.js";
import { placeOrHere, whereabouts } from "../../common/travel.js";
import { abilityCheck } from "../creature/checks.js";
import { modifierFor } from "../creature/creature.js";
import { endExorcisms } from "./exorcism.js";
import { appear, impermanentHomeKinds, startWeek, weekOfAppearances, withdraw } from "./impermanent-home.js";
import { presencePictures } from "./pictures.js";
import { move, poltergeistKinds, settle } from "./poltergeist.js";
import {
  embodied,
  exposed,
  hauntNamed,
  hauntsIn,
  type Presence,
  presenceFields,
  presenceKinds,
  presences,
  unlessAnyPresence,
  whichPresence,
} from "./presence.js";
import { PRESENCE_RULES } from "./reference.js";

/** Steps name a presence, so no two in a campaign may be called alike. Whatever is gone takes its timers with it. */
function setPresences(place: Place, all: readonly Presence[]): void {
  const gone = place.get(presences).all.filter(({ name }) => !all.some((each) => each.name === name));
  place.set(presences, { all });
  const names = hauntsIn(place.campaign).map(({ presence }) => loosely(presence.name));
  const twice = all.find(({ name }) => names.indexOf(loosely(name)) !== names.lastIndexOf(loosely(name)));
  if (twice) throw new BadInput(`Another presence is already called "${twice.name}".`);
  for (const { name } of gone) {
    loseBody(place, name);
    place.stop(weekOfAppearances, ({ presence }) => presence === name);
  }
}

function loseBody(place: Place, name: string): void {
  place.stop(embodied, ({ presence }) => presence === name);
  endExorcisms(place, name);
}

const settledIn = defineEvent<{ presence: string; host?: string; resisted: boolean }>({
  id: "d20.presence.added",
  say: ({ presence, host, resisted }, place) =>
    resisted
      ? `${presence} finds no hold on ${host}.`
      : `${presence} haunts ${host ? `${host}, in ` : ""}${place}.`,
});

const add = defineAction({
  id: "presence.add",
  label: "Add a haunting presence",
  help: "An undead with no body, bound to a place or to an object in it.",
  group: "Haunt",
  inputs: {
    ...presenceFields,
    place: whereabouts,
    hostIs: choice({
      label: "The object is",
      options: [
        "mundane",
        { id: "magic", label: "A magic item" },
        { id: "attended", label: "In someone's keeping" },
      ],
      initial: "mundane",
      rare: true,
    }),
    itemSave: number({
      label: "The magic item's save",
      help: "2 + half its caster level.",
      min: 0,
      max: 99,
      initial: 2,
      rare: true,
    }),
  },
  rule(campaign, { place: named, hostIs, itemSave, ...undead }) {
    const place = placeOrHere(campaign, named);
    const { name, hd, cha, host } = undead;
    if (hostIs === "attended") refuse("An object that someone holds or wears cannot be haunted.");
    if (hostIs === "magic" && !host) refuse("Say which magic item it haunts.");
    const difficulty = 10 + Math.floor(hd / 2) + modifierFor(cha);
    const resisted =
      hostIs === "magic" &&
      place.check({
        label: "Will",
        by: host,
        against: name,
        difficulty,
        modifiers: [{ source: "The item's save", value: itemSave }],
        passes: (face, total) => face === 20 || (face !== 1 && total >= difficulty),
      });
    if (!resisted)
      setPresences(place, [...place.get(presences).all, { ...undead, appearances: 0, moving: [] }]);
    place.record(settledIn, { presence: name, host, resisted });
  },
});

const updated = defineEvent<{ presence: string }>({
  id: "d20.presence.updated",
  tone: "quiet",
  say: ({ presence }) => `${presence} has new numbers.`,
});

const update = defineAction({
  id: "presence.update",
  label: "Update a presence",
  help: "Gives it new numbers, and keeps what it has done.",
  unlisted: true,
  inputs: {
    presence: whichPresence,
    ...forCorrecting({ hd: presenceFields.hd, cr: presenceFields.cr, cha: presenceFields.cha }),
  },
  rule(campaign, { presence: named, ...numbers }) {
    const { place, presence } = hauntNamed(campaign, named);
    place.set(presences, {
      all: place.get(presences).all.map((each) => (each === presence ? { ...each, ...numbers } : each)),
    });
    place.record(updated, { presence: presence.name });
  },
});

const sensed = defineEvent<{ what: string }>({
  id: "d20.presence.noticed",
  say: ({ what }, name) => `${name} feels that something is wrong about ${what}.`,
});

const notice = characterAction({
  id: "presence.notice",
  label: "Notice a presence",
  help: "Intelligence DC 15, to feel that a haunted object or place is somehow off.",
  unavailable: unlessAnyPresence,
  inputs: {},
  rule(character) {
    const { place } = character;
    if (!place?.get(presences).all.length) refuse(`No presence haunts where ${character.name} is.`);
    if (!character.check(abilityCheck(character, "int", 15, "a presence"))) return;
    const hosts = new Set(place.get(presences).all.map(({ host }) => host ?? place.name));
    for (const what of hosts) character.record(sensed, { what });
  },
});

const destroyed = defineEvent<{ presence: string; forGood: boolean }>({
  id: "d20.presence.destroyed",
  tone: "relief",
  say: ({ presence, forGood }) =>
    forGood ? `${presence} is gone for good.` : `${presence} loses its body, but the presence remains.`,
});

const destroy = defineAction({
  id: "presence.destroy",
  label: "Destroy a presence",
  help: "By slaying it while it has a body, or by destroying what it haunts.",
  unavailable: unlessAnyPresence,
  inputs: {
    presence: whichPresence,
    by: choice({
      label: "By destroying",
      options: [
        { id: "body", label: "Its body" },
        { id: "host", label: "What it haunts" },
      ],
      initial: "body",
    }),
  },
  rule(campaign, input) {
    const { place, presence } = hauntNamed(campaign, input.presence);
    const which = { presence: presence.name };
    if (input.by === "body" && !place.timer(embodied, which) && !place.timer(exposed, which)) {
      refuse(
        `${presence.name} has no body, so nothing can harm or turn it. An exorcism would force it into one.`,
      );
    }
    const forGood = input.by === "host" || !presence.returns;
    place.record(destroyed, { ...which, forGood });
    if (forGood)
      setPresences(
        place,
        place.get(presences).all.filter((each) => each !== presence),
      );
    else loseBody(place, presence.name);
  },
});

const entry = placeEntry({
  fields: {
    presences: list(
      { label: "Haunting presences", most: 20, rare: true },
      group(
        { label: "Presence" },
        {
          ...presenceFields,
          appearances: optional(number({ label: "Appearances used this week", min: 0, max: 99, rare: true })),
        },
      ),
    ),
  },
  read: (place) => ({ presences: place.get(presences).all.map(({ moving: _, ...typed }) => typed) }),
  write(place, { presences: typed = [] }, isNew) {
    if (isNew && !typed.length) return;
    const movedBy = (name: string): readonly string[] =>
      place.get(presences).all.find((each) => each.name === name)?.moving ?? [];
    setPresences(
      place,
      typed.map(({ appearances = 0, ...each }) => ({ ...each, appearances, moving: movedBy(each.name) })),
    );
    for (const { name, appearances } of typed) if (appearances) startWeek(place, name);
  },
});

export const hauntingPresences: Mechanic = {
  id: "d20.presences",
  title: "Haunting presences",
  kinds: [
    settledIn,
    updated,
    sensed,
    destroyed,
    ...impermanentHomeKinds,
    ...poltergeistKinds,
    ...presenceKinds,
  ],
  actions: [add, update, notice, appear, withdraw, move, settle, destroy],
  placeEntry: entry,
  placePicture: presencePictures,
  reference: PRESENCE_RULES,
};
