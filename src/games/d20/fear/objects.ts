import { keysOf } from "../../../engine/records.js";
import { idOf } from "../../../engine/words.js";

/** What a creature may be feared as, with the words by which a GM is likely to name one. */
const CREATURES = {
  aberrations: "aberration aboleth choker chuul cloaker gibbering mimic naga otyugh",
  animals:
    "animal ape bat bear boar crocodile dog horse hyena lion octopus rat raven shark snake tiger viper wolf wolves",
  constructs: "construct animated golem homunculus",
  dragons: "dragon wyrm wyrmling wyvern",
  "elementals-and-fey": "elemental fey dryad mephit nixie nymph pixie satyr sprite",
  "giants-and-monstrous-humanoids":
    "giant monstrous centaur doppelganger ettin gargoyle hag harpy harpies medusa minotaur ogre troll",
  "magical-beasts": "magical basilisk chimera cockatrice griffon hydra manticore owlbear stirge worg",
  "oozes-and-vermin":
    "ooze vermin ant bee beetle centipede gelatinous jelly locust pudding scorpion spider wasp",
  outsiders: "outsider angel demon devil fiend hezrou imp quasit rakshasa succubus vargouille",
  plants: "plant fungus shambling shrieker treant vine",
  undead:
    "undead allip bodak ghast ghost ghoul lich mohrg mummy mummies shadow skeleton spectre vampire wight wraith zombie",
} as const;

/** What sets off the fear of each. */
export const SITUATIONS = {
  "cramped-quarters": "Being grappled, bound, squeezed or paralyzed sets it off. Never starts a grapple.",
  darkness:
    "Shadows, darkness or blindness set it off. Darkvision is no comfort, but low-light vision may be.",
  fire: "A fire spell, a creature of fire or any real risk of burning sets it off.",
  heights: "Climbing, flying, an edge or any other chance of a fall sets it off.",
  magic: "Being the target of a hostile spell, or inside its area, sets it off.",
  water: "Wading, swimming, a boat or a creature of water sets it off.",
} as const;

type CreatureGroup = keyof typeof CREATURES;

export type PhobiaObject = CreatureGroup | keyof typeof SITUATIONS;

const GROUPS = keysOf(CREATURES);

export const OBJECTS: readonly PhobiaObject[] = [...GROUPS, ...keysOf(SITUATIONS)];

export const CREATURE_KINDS: readonly PhobiaObject[] = [...GROUPS, "fire", "water"];

export function inWords(object: PhobiaObject): string {
  return object.replaceAll("-", " ");
}

function singularWords(name: string): string[] {
  return idOf(name)
    .split("-")
    .map((word) => word.replace(/(?<=ch)es$|(?<![su])s$/, ""));
}

/** So that "centipedes" and "a centipede" are one kind of creature. */
export function kindCalled(name: string): string {
  return singularWords(name)
    .filter((word) => !/^(an?|another|the|more|some|\d+)$/.test(word))
    .join(" ");
}

/** What a creature's name says that it is. A giant spider is vermin, but a wolf skeleton is undead, and so is a zombie ogre. */
function kindsNamedBy(name: string): PhobiaObject[] {
  const words = singularWords(name);
  const groups = words.flatMap((word) =>
    GROUPS.filter((group) => singularWords(CREATURES[group]).includes(word)),
  );
  const group = groups.includes("undead") ? "undead" : groups.at(-1);
  const subtypes = (["fire", "water"] as const).filter((subtype) => words.includes(subtype));
  return group ? [group, ...subtypes] : [];
}

/** The kinds that the GM chose. A subtype alone, such as a red dragon's fire, adds to what the name says. */
export function kindsOf(name: string, chosen: readonly PhobiaObject[]): PhobiaObject[] {
  const hasGroup = GROUPS.some((group) => chosen.includes(group));
  return [...new Set([...(hasGroup ? [] : kindsNamedBy(name)), ...chosen])];
}

interface Hazard {
  readonly label: string;
  /** The number that the GM is asked for. */
  readonly measure: string;
  readonly objects: readonly PhobiaObject[];
  cr(measure: number): number;
}

/** Situations whose effective CR comes from a number that the GM gives. */
export const HAZARDS = {
  height: { label: "A drop", measure: "Feet to fall", objects: ["heights"], cr: (feet) => feet / 20 },
  spell: { label: "A hostile spell", measure: "Spell level", objects: ["magic"], cr: (level) => 2 * level },
  "fire-spell": {
    label: "A hostile fire spell",
    measure: "Spell level",
    objects: ["fire", "magic"],
    cr: (level) => 2 * level,
  },
  flames: { label: "Flames nearby", measure: "Its d6s of damage", objects: ["fire"], cr: (dice) => dice / 2 },
  grapple: { label: "A grapple", measure: "Grappler's CR", objects: ["cramped-quarters"], cr: (cr) => cr },
  squeeze: {
    label: "Bonds or a squeeze",
    measure: "Escape Artist DC",
    objects: ["cramped-quarters"],
    cr: (dc) => (dc - 10) / 5,
  },
  paralysis: {
    label: "Paralysis",
    measure: "Its save DC",
    objects: ["cramped-quarters"],
    cr: (dc) => dc - 10,
  },
} as const satisfies Record<string, Hazard>;

/** Situations whose effective CR is a share of the character's own level. */
export const SURROUNDINGS = {
  darkness: { label: "Complete darkness", object: "darkness", share: 1 },
  shadows: { label: "Shadowy light", object: "darkness", share: 1 / 2 },
  blindness: { label: "Blindness", object: "darkness", share: 1 },
  "still-water": { label: "Still water", object: "water", share: 1 / 2 },
  "fast-water": { label: "Fast water", object: "water", share: 1 },
} as const satisfies Record<string, { label: string; object: PhobiaObject; share: number }>;
