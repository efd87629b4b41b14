import type { Ability } from "../../../../engine/index.js";
import { keysOf } from "../../../../engine/index.js";
import type { ContentTag } from "../../../common/boundaries.js";
import type { Tier } from "../steps.js";

export type Adjustments = Readonly<Partial<Record<Ability, number>>>;

export interface PrintedChange {
  readonly title: string;
  readonly gift: string;
  readonly curse: string;
  readonly tags: readonly ContentTag[];
  readonly scores?: Adjustments;
  readonly halves?: Ability;
  /** The base Armor Class that it gives. */
  readonly armour?: number;
}

const BODY: readonly ContentTag[] = ["body-horror"];

const ROWS = {
  "minor-1": {
    title: "Night eyes",
    gift: "Infravision as good as an elf's.",
    curse: "−2 on every saving throw while in daylight.",
    tags: ["eyes"],
  },
  "minor-2": {
    title: "Crushing grip",
    gift: "A squeeze deals 1d4 damage.",
    curse: "Each nonmagical thing handled saves against crushing blow, or is damaged.",
    tags: [],
  },
  "minor-3": {
    title: "Keen ears",
    gift: "+25% to hear noise.",
    curse: "A loud sound dazes for 1d4 rounds, unless a save against paralysis passes.",
    tags: [],
  },
  "minor-4": {
    title: "Aching mind",
    gift: "Intelligence +2.",
    curse: "Unending headaches give −2 on proficiency checks.",
    tags: [],
    scores: { int: 2 },
  },
  "minor-5": {
    title: "Tough hide",
    gift: "Base Armor Class 8.",
    curse: "It is stiff to move in: Dexterity −1.",
    tags: BODY,
    scores: { dex: -1 },
    armour: 8,
  },
  "minor-6": {
    title: "Body over mind",
    gift: "One physical score rises by 1.",
    curse: "One mental score falls by 1.",
    tags: [],
  },
  "moderate-1": {
    title: "Claws",
    gift: "They deal 1d4 damage unarmed.",
    curse: "They never draw in: Dexterity −2 for fine work.",
    tags: BODY,
  },
  "moderate-2": {
    title: "Viper's fangs",
    gift: "A bite injects poison of type B.",
    curse: "A forked tongue hisses through every word: Charisma −2.",
    tags: BODY,
    scores: { cha: -2 },
  },
  "moderate-3": {
    title: "Cat's eyes",
    gift: "Superb sight by night, and infravision.",
    curse: "The pupils are slits: Charisma −1.",
    tags: ["body-horror", "eyes"],
    scores: { cha: -1 },
  },
  "moderate-4": {
    title: "Suckers",
    gift: "Climbs walls as with spider climb.",
    curse: "Palms and soles are ringed like an octopus's arms: Charisma −1.",
    tags: BODY,
    scores: { cha: -1 },
  },
  "moderate-5": {
    title: "Acid spittle",
    gift: "It burns whoever it touches for 1d4 damage.",
    curse: "Whatever enters the mouth saves against acid, or is damaged.",
    tags: BODY,
  },
  "moderate-6": {
    title: "Grotesque face",
    gift: "Whoever meets its eyes makes a fear check.",
    curse: "Charisma is halved.",
    tags: BODY,
    halves: "cha",
  },
  "major-1": {
    title: "Scales",
    gift: "Base Armor Class 6.",
    curse: "Dexterity −2 and Charisma −2.",
    tags: BODY,
    scores: { dex: -2, cha: -2 },
    armour: 6,
  },
  "major-2": {
    title: "Deathly pallor",
    gift: "Cold and ice do no harm.",
    curse: "Sunlight deals 1d4 damage each round.",
    tags: BODY,
  },
  "major-3": {
    title: "Draining touch",
    gift: "An unarmed hit drains one level.",
    curse: "Lawful good holy things burn for 2d4 damage at a touch, and call for a fear check.",
    tags: [],
  },
  "major-4": {
    title: "Reptile wings",
    gift: "Flies at 15, with maneuverability class C.",
    curse: "The beast within rises: Intelligence −2 and Wisdom −2.",
    tags: BODY,
    scores: { int: -2, wis: -2 },
  },
  "major-5": {
    title: "Scorpion's tail",
    gift: "Its sting injects poison of type F.",
    curse: "Every nonplayer character reacts one step nearer to hostile.",
    tags: ["body-horror", "insects-and-vermin"],
  },
  "major-6": {
    title: "Feral hulk",
    gift: "Strength, Dexterity and Constitution +2.",
    curse: "Intelligence, Wisdom and Charisma −2.",
    tags: BODY,
    scores: { str: 2, dex: 2, con: 2, int: -2, wis: -2, cha: -2 },
  },
} satisfies Record<`${Tier}-${number}`, PrintedChange>;

/** A tier and a row of its d6 table. */
export type Row = keyof typeof ROWS;

export const PRINTED: Readonly<Record<Row, PrintedChange>> = ROWS;

export const ALL_ROWS = keysOf(ROWS);

export function tierOf(row: Row): Tier {
  return row.slice(0, -2) as Tier;
}

export function rowsOf(tier: Tier): Row[] {
  return ALL_ROWS.filter((row) => row.startsWith(tier));
}
