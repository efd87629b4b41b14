import type { Ability } from "../../../engine/index.js";
import type { Save } from "../hero/hero.js";
import type { Language } from "./languages.js";

/** What an ordinary level may take in place of its skills. */
export const SWAPS = {
  feat: "A General feat",
  combat: "Slow combat",
  fort: "Good Fortitude",
  ref: "Good Reflex",
  will: "Good Will",
} as const;

export interface Level {
  readonly role: string;
  readonly feats: readonly string[];
  readonly powers: readonly string[];
  /** Each entry is four ranks at 1st level, and one rank after that. */
  readonly skills: readonly string[];
  readonly ability?: Ability;
  readonly swap?: keyof typeof SWAPS;
}

/** A Blessed's calling, and the two feats or one power that it lends. */
export interface Purpose {
  readonly calling?: string;
  readonly servesVice: boolean;
  readonly feats: readonly string[];
  readonly powers: readonly string[];
}

/** Every choice that makes a hero, and nothing that follows from them. */
export interface Build {
  /** As they were at 1st level. */
  readonly abilities: Readonly<Record<Ability, number>>;
  readonly background?: string;
  readonly backgroundFeats: readonly string[];
  readonly backgroundSkills: readonly string[];
  readonly levels: readonly Level[];
  readonly languages: readonly Language[];
  /** For a role that chooses its good save. */
  readonly goodSave?: Save;
  /** In place of the role's own, or the name of one from the core book. */
  readonly coreAbility?: string;
  readonly purpose?: Purpose;
  /** Simple Weapon Training was given up for another feat. */
  readonly nonCombatant: boolean;
  /** The Narrator's own character, whom the series does not limit. */
  readonly adversary: boolean;
  /** A monster's extra powers and traits. */
  readonly gifts: readonly string[];
  /** The player's own words on what the core book defines. */
  readonly notes: readonly { readonly on: string; readonly text: string }[];
}

export const LAST_LEVEL = 20;

export function levelIn(role: string): Level {
  return { role, feats: [], powers: [], skills: [] };
}

export function blankBuild(role: string): Build {
  return {
    abilities: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
    backgroundFeats: [],
    backgroundSkills: [],
    levels: [levelIn(role)],
    languages: [],
    nonCombatant: false,
    adversary: false,
    gifts: [],
    notes: [],
  };
}

/** `level` counts from 1. */
export function withLevel(build: Build, level: number, changes: Partial<Level>): Build {
  return {
    ...build,
    levels: build.levels.map((each, index) => (index === level - 1 ? { ...each, ...changes } : each)),
  };
}

/** The hero as they stood on reaching a level. */
export function upTo(build: Build, level: number): Build {
  return { ...build, levels: build.levels.slice(0, level) };
}
