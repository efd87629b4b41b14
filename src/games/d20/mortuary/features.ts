import type { BattleMap, Feature, FeatureKind } from "./battle-map.js";

/** The rules of a piece of terrain, as the map shows them when it is selected. */
export interface FeatureRules {
  readonly title: string;
  readonly rules: readonly string[];
}

const MASONRY = "Masonry: hardness 8, 90 hp, break DC 35, Climb DC 15.";
const SUPERIOR = "Superior masonry: hardness 8, 90 hp, break DC 35, Climb DC 20.";
const STONE_DOOR = "Stone door: hardness 8, 60 hp, break DC 28.";
const TOMB = [
  SUPERIOR,
  "If reinforced with iron: 180 hp, break DC 45.",
  `Flagstone floor. Locked. ${STONE_DOOR}`,
];
const HEADSTONE = [
  "Entering costs 2 squares of movement.",
  "Sharing its square gives +2 AC and +1 Reflex, which do not stack with other cover.",
  "Hardness 8, 45 hp.",
  "Hopping on top is Jump DC 10, and gives +1 in melee for higher ground.",
  "Staying there is Balance DC 15: +2 if it slopes, +2 to +5 if it crumbles, +2 to +5 if it is wet or mossy.",
];
const MANY_DEAD = "So many bodies together can rise as one huge undead.";

export const FEATURES: Readonly<Record<FeatureKind, FeatureRules>> = {
  path: { title: "Path", rules: ["Open ground."] },
  gravestone: { title: "Gravestone", rules: HEADSTONE },
  "flat-gravestone": { title: "Flat gravestone", rules: ["It gives no cover and does not slow movement."] },
  cenotaph: { title: "Cenotaph", rules: ["A stone for someone who lies elsewhere.", ...HEADSTONE] },
  statue: { title: "Memorial statue", rules: ["It fills its square and gives cover.", "Climb DC 15."] },
  tree: {
    title: "Tree",
    rules: ["Sharing its square gives +2 AC and +1 Reflex.", "Hardness 5, 150 hp, Climb DC 15."],
  },
  "massive-tree": {
    title: "Massive tree",
    rules: ["Its trunk fills the square and gives cover.", "Climb DC 15."],
  },
  wall: { title: "Graveyard wall", rules: [MASONRY, "If it is superior masonry, Climb DC 20."] },
  "lich-gate": {
    title: "Lich-gate",
    rules: [
      "The roofed way in, where a coffin waits while prayers are said.",
      "The lich-stone down its middle is 4 feet high, 2 wide and 8 long, in the same masonry as the wall.",
    ],
  },
  mausoleum: { title: "Mausoleum", rules: TOMB },
  "charnel-house": {
    title: "Charnel house",
    rules: ["The bones of many, nameless, shelved by kind.", ...TOMB],
  },
  "potters-field": {
    title: "Potter's field",
    rules: [
      "Graves for those who were refused a place inside.",
      "It may be unconsecrated, and undead are common.",
    ],
  },
  "mass-grave": {
    title: "Mass grave",
    rules: ["One hole for the dead of a battle or a massacre.", MANY_DEAD],
  },
  "charnel-pit": { title: "Charnel pit", rules: ["Old remains, dug up and buried again.", MANY_DEAD] },
  "plague-pit": {
    title: "Plague pit",
    rules: ["A mass grave, dug deep.", MANY_DEAD, "Whatever rises here spreads the plague with its attacks."],
  },
  vault: {
    title: "Vault",
    rules: [
      "One family's tomb, underground. Stairs lead down from a mausoleum or from under a flat gravestone.",
      SUPERIOR,
      "Flagstone floor.",
    ],
  },
  crypt: {
    title: "Crypt",
    rules: ["A vault with an altar, for a saint or a champion of the faith.", SUPERIOR],
  },
  "secret-door": {
    title: "Secret door",
    rules: ["It looks like any other grave slab. Search DC 25 finds it.", STONE_DOOR],
  },
  passage: { title: "Passage", rules: ["Open floor."] },
  "tomb-chamber": { title: "Tomb chamber", rules: ["A room cut for a single sarcophagus."] },
  temple: { title: "Temple", rules: ["It has an altar, as a crypt does, but nobody is buried here."] },
  stairs: { title: "Stairs", rules: ["They lead down to the dead. Higher ground gives +1 in melee."] },
  "stone-door": { title: "Stone door", rules: ["Only an important grave is given a door.", STONE_DOOR] },
  "sealed-grave": {
    title: "Sealed grave",
    rules: ["Cut into the wall and closed with brick or tile.", SUPERIOR],
  },
  "ossuary-shelf": {
    title: "Ossuary shelves",
    rules: ["Boxes of bones.", "They make the wall Climb DC 10."],
  },
  "floor-grave": { title: "Grave in the floor", rules: ["It gives no cover and does not slow movement."] },
  sarcophagus: { title: "Sarcophagus", rules: ["A stone coffin. Hardness 8."] },
  altar: { title: "Altar", rules: ["A block of stone, which gives cover."] },
  pillar: { title: "Pillar", rules: ["It fills its square and gives cover."] },
};

/** What a square is when no feature covers it. */
export const GROUNDS: Readonly<Record<BattleMap["ground"], FeatureRules>> = {
  turf: { title: "Turf", rules: ["Open ground."] },
  unworked: { title: "Unworked stone", rules: ["Hardness 8, 900 hp, break DC 65, Climb DC 20."] },
  hewn: { title: "Hewn stone", rules: ["Hardness 8, 540 hp, break DC 50, Climb DC 22."] },
  masonry: { title: "Masonry wall", rules: [MASONRY] },
};

/** `3. Ashgrove mausoleum, damaged`. */
export function nameOf({ kind, number, family, damaged }: Feature): string {
  const { title } = FEATURES[kind];
  const name = family ? `${family} ${title.toLowerCase()}` : title;
  return `${number ? `${number}. ` : ""}${name}${damaged ? ", damaged" : ""}`;
}
