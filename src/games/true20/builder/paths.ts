import type { Ability } from "../../../engine/index.js";
import { specialties } from "./names.js";

/** A ready-made first level, for an Intelligence of +0. */
export interface Path {
  readonly name: string;
  readonly role: string;
  readonly about: string;
  readonly keyAbilities: readonly [Ability, Ability];
  readonly skills: readonly string[];
  readonly feats: readonly string[];
  readonly powers?: readonly string[];
  readonly languages?: readonly string[];
  /** Our own suggestion: a background that repeats nothing in the path, and what to take from it. */
  readonly background: readonly [id: string, skills: readonly string[], feats?: readonly string[]];
}

const knows = (...fields: string[]): string[] => specialties("Knowledge", ...fields);
const THEOLOGY = "theology and philosophy";
const DEVOUT_SKILLS = ["Concentration", ...knows(THEOLOGY), "Notice", "Sense Motive"];

export const PATHS: readonly Path[] = [
  {
    name: "Mystic",
    role: "Arcanist",
    about: "Gave up science for the unseen, and has been travelling ever since.",
    keyAbilities: ["int", "cha"],
    skills: [
      "Concentration",
      ...knows("behavioral sciences", "history", "supernatural", THEOLOGY),
      "Notice",
      "Search",
      "Sense Motive",
    ],
    feats: ["Iron Will", "Mind Over Body", "Second Chance (Fatigue saves)"],
    powers: ["Body Control"],
    background: ["dilettante", knows("art")],
  },
  {
    name: "Occultist",
    role: "Arcanist",
    about: "Collects forbidden books, and has learned a trick or two from them.",
    keyAbilities: ["int", "wis"],
    skills: [
      "Concentration",
      ...knows("life sciences", "supernatural", "physical sciences"),
      "Gather Information",
      "Languages",
      "Notice",
      "Search",
    ],
    feats: ["Eidetic Memory", "Second Chance (Sanity saves)", "Skill Focus (Knowledge (supernatural))"],
    powers: ["Ward"],
    background: ["academic", knows("history", THEOLOGY)],
  },
  {
    name: "Avenging Angel",
    role: "Blessed",
    about: "Carries the faith as a weapon. Mixes well with levels of warrior.",
    keyAbilities: ["wis", "dex"],
    skills: DEVOUT_SKILLS,
    feats: ["Dedicated", "Weapon Training"],
    powers: ["Supernatural Strike", "Supernatural Weapon"],
    background: ["athlete", ["Acrobatics", "Climb"], ["Endurance", "Iron Will"]],
  },
  {
    name: "The Chosen",
    role: "Blessed",
    about: "A priest, monk or rabbi whose prayers have begun to be answered.",
    keyAbilities: ["wis", "int"],
    skills: DEVOUT_SKILLS,
    feats: ["Dedicated", `Skill Focus (Knowledge (${THEOLOGY}))`],
    powers: ["Cure", "Ward"],
    background: ["medical", ["Medicine", ...knows("behavioral sciences")]],
  },
  {
    name: "Detective",
    role: "Expert",
    about: "Knows the streets, and how a murderer thinks.",
    keyAbilities: ["cha", "int"],
    skills: [
      "Gather Information",
      ...knows("civics", "life sciences", "streetwise"),
      "Notice",
      "Research",
      "Search",
      "Sense Motive",
    ],
    feats: [
      "Benefit (Detective)",
      "Firearms Training",
      "Jack-of-All-Trades",
      "Skill Mastery (Gather Information, Notice, Search, Sense Motive)",
    ],
    background: ["white-collar", ["Diplomacy", ...knows("business")], ["Talented (Notice, Sense Motive)"]],
  },
  {
    name: "Reporter",
    role: "Expert",
    about: "Will follow a story anywhere, which is the trouble.",
    keyAbilities: ["cha", "int"],
    skills: [
      "Bluff",
      "Diplomacy",
      "Gather Information",
      ...knows("current events"),
      "Notice",
      "Perform (acting)",
      "Research",
      "Search",
    ],
    feats: [
      "Benefit (Press Pass)",
      "Improvised Tools",
      "Skill Mastery (Bluff, Diplomacy, Gather Information, Search)",
      "Well-Informed",
    ],
    background: ["investigative", [...knows("streetwise"), "Sense Motive"]],
  },
  {
    name: "Antiquarian",
    role: "Intellectual",
    about: "Appraises old things, until one of them proves too interesting.",
    keyAbilities: ["int", "cha"],
    skills: [
      "Diplomacy",
      "Gather Information",
      ...knows("art", "history", "supernatural"),
      "Languages",
      "Notice",
      "Search",
    ],
    feats: ["Contacts", "Fascinate"],
    powers: ["Enhance Senses", "Suggestion"],
    languages: ["French", "Italian", "Latin"],
    background: ["academic", knows("business", THEOLOGY)],
  },
  {
    name: "Criminologist",
    role: "Intellectual",
    about: "Studies why people kill, and is called when the deaths make no sense.",
    keyAbilities: ["int", "wis"],
    skills: [
      "Concentration",
      "Diplomacy",
      "Gather Information",
      ...knows("behavioral sciences", "forensics"),
      "Notice",
      "Sense Motive",
      "Search",
    ],
    feats: [
      "Improvised Tools",
      "Talented (Knowledge (behavioral sciences), Knowledge (forensics))",
      "Well-Informed",
    ],
    powers: ["Heart Shaping"],
    background: ["law-enforcement", ["Intimidate", ...knows("civics")]],
  },
  {
    name: "Clairsentient",
    role: "Psychic",
    about: "Feels what clings to people, rooms and things.",
    keyAbilities: ["cha", "wis"],
    skills: [
      "Concentration",
      "Gather Information",
      ...knows("supernatural"),
      "Notice",
      "Sense Motive",
      "Search",
    ],
    feats: [],
    powers: ["Heart Reading", "Object Reading", "Truth-Reading", "Visions"],
    background: ["dilettante", knows("history")],
  },
  {
    name: "Psychokinetic",
    role: "Psychic",
    about: "Moves the world by force of will, and not gently.",
    keyAbilities: ["cha", "con"],
    skills: ["Concentration", ...knows("supernatural"), "Notice", "Sense Motive"],
    feats: [],
    powers: ["Cure", "Fire Shaping", "Manipulate Object", "Move Object"],
    background: ["blue-collar", ["Drive", ...knows("popular culture")], ["Endurance", "Tireless"]],
  },
  {
    name: "Government Agent",
    role: "Warrior",
    about: "Sent to observe and report, and perhaps for another reason.",
    keyAbilities: ["wis", "int"],
    skills: ["Gather Information", ...knows("behavioral sciences"), "Notice", "Search"],
    feats: [
      "Benefit (Security Clearance)",
      "Firearms Training",
      "Skill Focus (Knowledge (behavioral sciences))",
      "Talented (Notice, Search)",
    ],
    background: ["academic", ["Computers", ...knows("civics")]],
  },
  {
    name: "Soldier",
    role: "Warrior",
    about: "Has seen war, and expects that bullets will work on this too.",
    keyAbilities: ["dex", "wis"],
    skills: ["Climb", "Disable Device", "Stealth", "Survival"],
    feats: ["Accurate Attack", "Endurance", "Firearms Training", "Tough"],
    background: ["athlete", ["Jump", "Swim"], ["Run", "Tireless"]],
  },
];
