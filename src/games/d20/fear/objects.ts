import { keysOf } from "../../../engine/records.js";
import { idOf } from "../../../engine/words.js";

/** What a creature may be feared as, with the words by which a GM is likely to name one. */
const CREATURES = {
  aberrations: "aberration aboleth choker chuul cloaker mouther mimic naga otyugh",
  animals:
    "animal ape badger bat bear boar cat constrictor crocodile crow dog eel frog horse hyena leopard lion lizard octopus rat raven shark snake squid tiger toad viper weasel wolf wolves",
  constructs: "construct golem homunculus",
  dragons: "dragon wyrm wyrmling wyvern",
  "elementals-and-fey": "elemental fey dryad mephit nixie nymph pixie satyr sprite",
  "giants-and-monstrous-humanoids":
    "giant centaur doppelganger ettin gargoyle hag harpy harpies medusa minotaur ogre troll",
  "magical-beasts": "basilisk chimera cockatrice griffon hydra manticore owlbear stirge worg",
  "oozes-and-vermin": "ooze vermin ant bee beetle centipede cube jelly locust pudding scorpion spider wasp",
  outsiders: "outsider angel demon devil fiend hezrou imp quasit rakshasa succubus vargouille",
  plants: "plant fungus mound shrieker treant vine",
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

/** They say how many or how grand, and nothing of what. */
const RANKS = singularWords("swarm pack horde flock spawn king queen lord warrior");

/** Before another word, these describe it and name no creature. */
const ADJECTIVES = singularWords("giant monstrous shadow");

/** Whatever they are put before is undead. */
const TEMPLATES = singularWords("undead zombie skeleton skeletal");

function groupNamed(word: string): CreatureGroup | undefined {
  return GROUPS.find((group) => singularWords(CREATURES[group]).includes(word));
}

/** A creature is what its last word says: a giant spider is vermin, and a shadow demon an outsider. */
function groupOf(words: readonly string[]): CreatureGroup | undefined {
  const last = words.findLastIndex((word) => !RANKS.includes(word) && !/^\d+$/.test(word));
  const before = words.slice(0, Math.max(0, last)).filter((word) => !ADJECTIVES.includes(word));
  if (before.some((word) => TEMPLATES.includes(word))) return "undead";
  if (before.includes("animated")) return "constructs";
  if (before.includes("magical") && words[last] === "beast") return "magical-beasts";
  if (words[last] === "humanoid" && words.includes("monstrous")) return "giants-and-monstrous-humanoids";
  const group = groupNamed(words[last] ?? "");
  // A vampire bat is an animal, and a vampire ogre is not.
  return group !== "undead" && before.map(groupNamed).includes("undead") ? undefined : group;
}

/** A guess from a creature's name, or nothing where the name leaves any doubt. */
function kindsNamedBy(name: string): PhobiaObject[] {
  const words = singularWords(name.replace(/\(.*\)/, ""));
  const group = groupOf(words);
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
