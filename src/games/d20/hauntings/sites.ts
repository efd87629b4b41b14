import {
  type Campaign,
  type Character,
  character,
  characters,
  choice,
  defineAction,
  defineEvent,
  findNamed,
  group,
  type Mechanic,
  nullable,
  number,
  optional,
  type Place,
  placeEntry,
  refuse,
  text,
  titleOf,
  together,
} from "../../../engine/index.js";
import { type NightPeril, nightPerils } from "../../common/rest.js";
import { clockSet } from "../../common/time.js";
import { entered, left, placeOrHere, whereabouts } from "../../common/travel.js";
import { casterLevelCheck, saves } from "../creature/checks.js";
import { tryToCast } from "../spells.js";
import { riskAPoint } from "../taint/exposure.js";
import { hasCalling } from "../taint/standing.js";
import { EFFECTS } from "./effects.js";
import { invent } from "./invent.js";
import { addManifestation, keepHours, manifest, manifestKinds, setSite } from "./manifest.js";
import { sitePicture } from "./pictures.js";
import { exposed } from "./presence.js";
import { SITE_RULES } from "./reference.js";
import {
  dispelDcOf,
  forceOf,
  hauntedNightDc,
  haunting,
  type Manifestation,
  manifestationFields,
  type Site,
  siteFields,
} from "./site.js";

function siteAt(place: Place): Site {
  return place.get(haunting).haunting ?? refuse(`${place.name} is not a haunted site.`);
}

function unlessAnySite({ places }: Campaign): string | undefined {
  return places.some((place) => place.get(haunting).haunting) ? undefined : "No place is a haunted site.";
}

const which = {
  manifestation: text({
    label: "Manifestation",
    suggestions: ({ places }) =>
      places.flatMap((place) => place.get(haunting).haunting?.manifestations.map(({ title }) => title) ?? []),
  }),
  place: whereabouts,
};

function manifestationIn(place: Place, title: string): Manifestation {
  return findNamed(siteAt(place).manifestations, title, `manifestation in ${place.name}`, (each) => [
    each.title,
  ]);
}

const witnesses = optional(characters({ label: "Who", help: "Everyone there, if left out." }));

function thoseIn(place: Place, named: readonly Character[] | undefined): Character[] {
  const found = place.present.filter((each) => named?.includes(each) ?? true);
  return found.length ? found : refuse(`${named ? "None of them" : "Nobody"} is in ${place.name}.`);
}

const add = defineAction({
  id: "haunting.add",
  label: "Write a manifestation",
  help: "Adds one of your own to a place, which becomes a haunted site.",
  group: "Haunt",
  inputs: { ...manifestationFields, place: whereabouts },
  rule: (campaign, { place, ...added }) => addManifestation(placeOrHere(campaign, place), added),
});

const struckOut = defineEvent<{ title: string }>({
  id: "d20.haunting.struckOut",
  tone: "quiet",
  say: ({ title }, place) => `“${title}” is struck from ${place}.`,
});

const remove = defineAction({
  id: "haunting.remove",
  label: "Strike out a manifestation",
  help: "The site keeps the rest.",
  unavailable: unlessAnySite,
  inputs: which,
  rule(campaign, input) {
    const place = placeOrHere(campaign, input.place);
    const [site, unwanted] = [siteAt(place), manifestationIn(place, input.manifestation)];
    setSite(place, { ...site, manifestations: site.manifestations.filter((each) => each !== unwanted) });
    place.record(struckOut, { title: unwanted.title });
  },
});

const show = defineAction({
  id: "haunting.manifest",
  label: "A haunting manifests",
  help: "Gives the words to read, and rolls the witnesses' saves.",
  unavailable: unlessAnySite,
  inputs: { ...which, who: witnesses },
  rule(campaign, input) {
    const place = placeOrHere(campaign, input.place);
    manifest(place, manifestationIn(place, input.manifestation), thoseIn(place, input.who));
  },
});

const disbelieve = defineAction({
  id: "haunting.disbelieve",
  label: "Disbelieve a manifestation",
  help: "A Will save for whoever tests a figment or a glamer, or holds what the haunting would open.",
  unavailable: unlessAnySite,
  inputs: { ...which, who: witnesses },
  rule(campaign, input) {
    const place = placeOrHere(campaign, input.place);
    const tested = manifestationIn(place, input.manifestation);
    if (!EFFECTS[tested.effect].onlyIfTested) refuse(`“${tested.title}” allows no further save.`);
    together(thoseIn(place, input.who), (each) => saves(each, "will", forceOf(tested).dc, tested.title));
  },
});

/** Each spell's level, and the most that a caster's level adds to its check. */
const DISPELLING = {
  "dispel-magic": { level: 3, most: 10 },
  "break-enchantment": { level: 5, most: 15 },
  "remove-curse": { level: 3, most: Number.POSITIVE_INFINITY },
};

const PLAIN_SPELL = { descriptors: [], verbal: true, somatic: true, subjects: [] };

const dispelled = defineEvent<{ spell: string }>({
  id: "d20.haunting.dispelled",
  tone: "relief",
  say: ({ spell }, place) => `${spell} ends the haunting of ${place}.`,
});

const dispel = defineAction({
  id: "haunting.dispel",
  label: "Dispel a haunted site",
  help: "It works only while an exorcism holds the haunting open.",
  unavailable: unlessAnySite,
  inputs: {
    who: character({ label: "Caster" }),
    spell: choice({
      label: "Spell",
      help: "Break enchantment takes a minute: roll in the round that it is finished.",
      options: ["dispel-magic", "break-enchantment", "remove-curse"],
      initial: "dispel-magic",
    }),
    casterLevel: optional(
      number({ label: "Caster level", help: "The character's level, if left out.", min: 1, max: 99 }),
    ),
  },
  rule(_, { who: caster, spell, casterLevel }) {
    const { place } = caster;
    if (!place || !caster.inPlay) refuse(`${caster.name} is not at a haunted site.`);
    const difficulty = dispelDcOf(siteAt(place));
    if (!place.timer(exposed, { presence: null }))
      refuse("Spells find nothing to undo until an exorcism lays the haunting open.");
    const { level, most } = DISPELLING[spell];
    const castAt = tryToCast(
      { ...PLAIN_SPELL, caster, level, divine: hasCalling(caster) },
      spell.replace("-", " "),
      casterLevel,
    );
    if (castAt === undefined) return;
    if (!caster.check(casterLevelCheck(Math.min(castAt, most), difficulty, "the haunting"))) return;
    place.record(dispelled, { spell: titleOf(spell) });
    setSite(place, null);
  },
});

function hauntedNight(place: Place): NightPeril[] {
  const dc = hauntedNightDc(place);
  if (dc === undefined) return [];
  return [
    {
      warning: `Will DC ${dc}, or 1 depravity`,
      befall: (character) => riskAPoint(character, "depravity", dc, "a haunted night"),
    },
  ];
}

export const hauntedSites: Mechanic = {
  id: "d20.haunting",
  title: "Haunted sites",
  kinds: [struckOut, dispelled, ...manifestKinds, haunting],
  actions: [invent, add, show, disbelieve, remove, dispel],
  placeEntry: placeEntry({
    fields: { haunting: optional(nullable(group({ label: "Haunted site" }, siteFields))) },
    read: (place) => place.get(haunting),
    write(place, given) {
      if (given.haunting !== undefined) setSite(place, given.haunting);
    },
  }),
  placePicture: sitePicture,
  listeners: [
    entered.listen((_, place) => keepHours(place)),
    left.listen((_, place) => keepHours(place)),
    clockSet.listen(({ places }) => places.forEach(keepHours)),
    nightPerils.listen(hauntedNight),
  ],
  reference: SITE_RULES,
};
