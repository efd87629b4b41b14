import {
  type Character,
  characterAction,
  characterEntry,
  choice,
  defineEvent,
  group,
  list,
  type Mechanic,
  type Note,
  type NoteButton,
  notes,
  nullable,
  number,
  OWN_SHEET,
  optional,
  refuse,
  shorthand,
  titleOf,
} from "../../../engine/index.js";
import { conditionBegan, has } from "../conditions/conditions.js";
import { castOn, optionalCaster } from "../spells.js";
import { symptomsChanged } from "../symptoms/showing.js";
import { remedyOf } from "../taint/cleansing-spells.js";
import { frightOf, meetCreature, meetHazard, meetSurroundings } from "./exposures.js";
import {
  CREATURE_KINDS,
  HAZARDS,
  inWords,
  OBJECTS,
  type PhobiaObject,
  SITUATIONS,
  SURROUNDINGS,
} from "./objects.js";
import {
  DEGREES,
  face,
  type Phobia,
  phobiaEnded,
  phobiaKinds,
  phobiaOf,
  phobiasOf,
  phobic,
  SAVES_TO_OVERCOME,
  SEVERITIES,
  type Severity,
  setPhobia,
  symptomSeverityOf,
} from "./phobia.js";

const object = choice({ label: "Fear of", options: OBJECTS });
const severity = choice({ label: "Severity", options: SEVERITIES, initial: "mild" });

const began = defineEvent<{ object: PhobiaObject; severity: Severity }>({
  id: "d20.phobia.began",
  topic: OWN_SHEET,
  tone: "harm",
  say: ({ object, severity }, name) => `${name} has a ${severity} phobia of ${inWords(object)}.`,
});

const add = characterAction({
  id: "phobia.add",
  label: "Give a phobia",
  help: "From a character's past, or from something that has just happened.",
  group: "Dread",
  inputs: { object, severity },
  rule(character, input) {
    setPhobia(character, input.object, { severity: input.severity, streak: 0 });
    character.record(began, { object: input.object, severity: input.severity });
  },
});

const name = characterAction({
  id: "phobia.name",
  label: "Name what a phobic symptom fears",
  help: "Its object stays the same as the symptom worsens.",
  inputs: { object },
  rule(character, { object }) {
    const severity = symptomSeverityOf(character) ?? refuse(`${character.name} has no phobic symptom.`);
    character.set(phobic, { symptomFears: object });
    character.record(began, { object, severity });
  },
});

const LIMITED_WISH = { name: "limited wish", level: 7, healing: false, divine: false };

const cure = characterAction({
  id: "phobia.cure",
  label: "Cure a phobia by spell",
  help: "The spell must be cast for that purpose alone.",
  group: "Cleanse",
  inputs: {
    object,
    spell: choice({ label: "Spell", options: ["heal", "limited-wish", "miracle", "wish"], initial: "heal" }),
    caster: optionalCaster,
  },
  rule(character, { object, spell, caster }) {
    if (!phobiaOf(character, object)) refuse(`${character.name} has no phobia of ${inWords(object)}.`);
    if (!character.get(phobic).phobias.some((phobia) => phobia.object === object)) {
      refuse(
        `That phobia is a symptom of ${character.name}'s depravity. Cleanse it with a wish or a miracle.`,
      );
    }
    const remedy = spell === "limited-wish" ? LIMITED_WISH : remedyOf(spell);
    if (!castOn(character, remedy, caster)) return;
    setPhobia(character, object);
    character.record(phobiaEnded, { object, by: spell.replace("-", " ") });
  },
});

function buttonsFor(character: Character, object: PhobiaObject): NoteButton[] {
  const who = character.name;
  const surroundings = Object.entries(SURROUNDINGS)
    .filter(([id, each]) => each.object === object && id !== "blindness")
    .map(([id, { label }]) => ({ label, step: { do: meetSurroundings.id, who, surroundings: id } }));
  if (surroundings.length) return surroundings;
  const hazards = Object.entries(HAZARDS).filter(([, { objects }]) => objects[0] === object);
  if (!hazards.length) return [{ label: "Meets one", step: { do: meetCreature.id, who, kinds: [object] } }];
  return hazards.map(([hazard, { label }]) => ({
    label,
    step: { do: meetHazard.id, who, hazard },
  }));
}

function noteOn(character: Character, phobia: Phobia): Note {
  const { object, severity, streak } = phobia;
  const { dc, fear } = DEGREES[severity];
  const cramped = object === "cramped-quarters";
  const canOvercome = severity === "mild" && character.get(phobic).phobias.includes(phobia);
  return {
    title: `Fears ${inWords(object)}`,
    gist: cramped ? `${severity}, and starts no grapple` : severity,
    text: [
      `A ${severity} phobia. Will DC ${dc} + the CR, or ${fear}.`,
      ...(object in SITUATIONS ? [SITUATIONS[object as keyof typeof SITUATIONS]] : []),
      ...(canOvercome ? [`Saves in a row: ${streak} of the ${SAVES_TO_OVERCOME} that would end it.`] : []),
    ].join(" "),
    topic: OWN_SHEET,
    pressing: cramped && has(character, "paralyzed"),
    buttons: buttonsFor(character, object),
  };
}

function phobiaNotes(character: Character): Note[] {
  const found = phobiasOf(character).map((phobia) => noteOn(character, phobia));
  if (!symptomSeverityOf(character) || character.get(phobic).symptomFears) return found;
  const buttons = [{ label: "Name it", step: { do: name.id, who: character.name } }];
  return [
    { title: "A nameless fear", text: "Choose what the phobic symptom fears.", pressing: true, buttons },
    ...found,
  ];
}

function forgetLiftedSymptom(character: Character): void {
  if (!symptomSeverityOf(character) && character.get(phobic).symptomFears) {
    character.set(phobic, { symptomFears: null });
  }
}

const entry = characterEntry({
  fields: {
    phobias: list(
      { label: "Phobias", most: OBJECTS.length, rare: true },
      shorthand(
        "object",
        group(
          { label: "Phobia" },
          {
            object,
            severity,
            streak: number({ label: "Saves in a row", min: 0, max: SAVES_TO_OVERCOME - 1, initial: 0 }),
          },
        ),
      ),
    ),
    symptomFears: optional(nullable({ ...object, label: "A phobic symptom fears", rare: true })),
  },
  read: (character) => character.get(phobic),
  write(character, { phobias, symptomFears }) {
    if (symptomFears !== undefined) character.set(phobic, { symptomFears });
    if (!phobias) return;
    character.set(phobic, { phobias: [] });
    for (const phobia of phobias) setPhobia(character, phobia.object, phobia);
  },
});

/** Who in the party fears what. */
export type PhobiasPicture = readonly (Phobia & { readonly name: string })[];

export const phobias: Mechanic = {
  id: "d20.phobias",
  title: "Phobias",
  topic: OWN_SHEET,
  kinds: [began, ...phobiaKinds],
  characterEntry: entry,
  campaignPicture: ({ party }): PhobiasPicture =>
    party.flatMap((character) => phobiasOf(character).map((phobia) => ({ ...phobia, name: character.name }))),
  actions: [meetCreature, meetSurroundings, meetHazard, add, name, cure],
  listeners: [
    notes.listen(phobiaNotes),
    symptomsChanged.listen(forgetLiftedSymptom),
    conditionBegan.listen((character, condition) => {
      if (condition === "blinded") face(character, frightOf(character, "blindness"));
    }),
  ],
  sheet: {
    phobias: (character) => phobiasOf(character).map(({ severity, object }) => `${severity}-${object}`),
  },
  reference: [
    {
      title: "Phobias",
      home: "applied",
      text: "Meeting the thing feared calls for a Will save. A mild phobia is DC 12 + its CR and shakes, a moderate one 14 and frightens, and a severe one 16 and panics. The object is one of eleven groups of creatures, or one of six situations.",
      ruling: "A CR under 1 counts as 0 at every severity. The fear lasts for the encounter.",
    },
    {
      title: "One exposure",
      home: "applied",
      text: "Each kind of creature, and each caster, is one exposure in an encounter, however many more arrive. A different kind is a second, and its fear stacks on the first.",
      ruling:
        "Each form of a situation is an exposure of its own: shadowy light and then full darkness are two.",
    },
    {
      title: "What a phobia can be of",
      home: "reminded",
      text: [
        `Creatures: ${CREATURE_KINDS.filter((kind) => !(kind in SITUATIONS))
          .map(inWords)
          .join("; ")}.`,
        ...Object.entries(SITUATIONS).map(([id, when]) => `${titleOf(id)}: ${when}`),
      ].join(" "),
    },
    {
      title: "The CR of a situation",
      home: "applied",
      text: "Cramped quarters: the grappler's CR, 1 for each 5 of an Escape Artist DC over 10, or a paralysis DC − 10. Darkness: the character's level, or half in shadowy light. Fire: a fire creature's CR, twice a spell's level, or 1 for each 2d6. Heights: 1 for each 20 feet, and bad footing raises the DC. Magic: twice the spell's level. Water: a water creature's CR, the character's level if it runs fast, or half if still.",
      ruling:
        "Being blinded rolls for a fear of darkness by itself, and paralysis by dread for a fear of cramped quarters. Other paralysis marks the phobia on the card, for the GM to give its DC.",
    },
    {
      title: "Curing a phobia",
      home: "applied",
      text: "Heal, limited wish, miracle or wish removes the phobia that it is cast for. Ten passed saves in a row overcome a mild one.",
      ruling: "A phobia that is a symptom of depravity goes only as the symptom does.",
    },
  ],
};
