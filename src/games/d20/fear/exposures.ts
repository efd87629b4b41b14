import {
  BadInput,
  type Campaign,
  type Character,
  choice,
  choices,
  defineAction,
  defineEvent,
  flag,
  listed,
  number,
  optional,
  optionsOf,
  quoted,
  type StoredKind,
  text,
  together,
  who,
} from "../../../engine/index.js";
import { levelOf } from "../creature/creature.js";
import { CREATURE_KINDS, HAZARDS, inWords, kindCalled, kindsOf, SURROUNDINGS } from "./objects.js";
import { type Fright, face } from "./phobia.js";

const met = defineEvent<{ what: string }>({
  id: "d20.phobia.met",
  say: ({ what }) => `The party faces ${what}.`,
});

const unmoved = defineEvent({
  id: "d20.phobia.unmoved",
  tone: "quiet",
  say: () => "Nobody needs to roll: they have no such phobia, or have already faced this.",
});

/** Those who fear it roll, and the rest are left alone. */
function confront(
  campaign: Campaign,
  chosen: readonly Character[] | undefined,
  what: string,
  frightsFor: (character: Character) => Fright[],
): void {
  campaign.record(met, { what });
  const present = (chosen ?? campaign.party).filter((character) => character.inPlay);
  const rolled = together(present, (character) => frightsFor(character).map((each) => face(character, each)));
  if (!rolled.flat().includes(true)) campaign.record(unmoved, null);
}

export const meetCreature = defineAction({
  id: "phobia.creature",
  label: "Meet a creature",
  help: "Whoever has a phobia of it rolls, once for each kind of creature in an encounter.",
  group: "Encounter",
  perCharacter: true,
  inputs: {
    who,
    creature: text({ label: "Creature", help: "Such as spiders, a ghoul or a fire elemental." }),
    cr: number({ label: "Challenge Rating", min: 0, max: 99, fractions: true, initial: 1 }),
    kinds: choices({
      label: "Its type and subtype",
      help: "Guessed from the name, if left out.",
      options: CREATURE_KINDS,
      rare: true,
    }),
    guess: flag({ label: "Guess its type from its name", initial: true, rare: true }),
  },
  rule(campaign, { who, creature, cr, kinds, guess }) {
    const objects = guess ? kindsOf(creature, kinds) : kinds;
    if (!objects.length) {
      throw new BadInput(
        `The name ${quoted(creature)} does not say what it is. Choose its type, unless it is a humanoid: no phobia covers those.`,
        ["kinds"],
      );
    }
    const frights = objects.map((object) => ({ object, what: kindCalled(creature), cr }));
    confront(
      campaign,
      who,
      `${creature} (${listed(objects.map(inWords))}, CR ${+cr.toFixed(2)})`,
      () => frights,
    );
  },
});

export const meetHazard = defineAction({
  id: "phobia.hazard",
  label: "Meet a hazard",
  help: "Heights, fire, magic or a tight spot. Whoever fears it rolls, once for each source in an encounter.",
  group: "Encounter",
  perCharacter: true,
  inputs: {
    who,
    hazard: choice({
      label: "Hazard",
      options: optionsOf(HAZARDS).map((option) => ({ ...option, help: HAZARDS[option.id].measure })),
      initial: "height",
    }),
    measure: number({
      label: "Its number",
      help: "The feet of a drop, a spell's level, the d6s of flames, a grappler's CR, or else the DC.",
      min: 0,
      max: 99_999,
      fractions: true,
    }),
    from: optional(text({ label: "Caster or source", help: "Another source is another exposure." })),
    dcModifier: number({
      label: "Change to the DC",
      help: "Such as +5 for ice or moss, as on a Balance or Climb check.",
      min: -30,
      max: 30,
      initial: 0,
    }),
  },
  rule(campaign, { who, hazard, measure, from, dcModifier }) {
    const { label, objects, cr, measure: unit } = HAZARDS[hazard];
    const frights = objects.map((object) => ({
      object,
      what: from ?? (object === "magic" ? "a caster" : hazard),
      cr: cr(measure),
      dcModifier,
    }));
    const what = `${label.toLowerCase()} (${unit}: ${measure})`;
    confront(campaign, who, what, () => frights);
  },
});

/** For a paralysis whose DC is known, so that the GM need not give it. */
export function faceParalysis(character: Character, dc: number): void {
  face(character, { object: "cramped-quarters", what: "paralysis", cr: HAZARDS.paralysis.cr(dc) });
}

export function frightOf(character: Character, id: keyof typeof SURROUNDINGS): Fright {
  const { object, share } = SURROUNDINGS[id];
  return { object, what: id, cr: levelOf(character) * share };
}

export const meetSurroundings = defineAction({
  id: "phobia.surroundings",
  label: "Meet darkness or water",
  help: "Whoever has a phobia of it rolls. Darkvision is no comfort, and a boat counts as water.",
  group: "Encounter",
  perCharacter: true,
  inputs: {
    who,
    surroundings: choice({ label: "Surroundings", options: optionsOf(SURROUNDINGS), initial: "darkness" }),
  },
  rule(campaign, { who, surroundings }) {
    const what = SURROUNDINGS[surroundings].label.toLowerCase();
    confront(campaign, who, what, (character) => [frightOf(character, surroundings)]);
  },
});

export const exposuresKinds: readonly StoredKind[] = [met, unmoved];
