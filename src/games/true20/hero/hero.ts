import {
  type Ability,
  type Character,
  definePart,
  keysOf,
  OWN_SHEET,
  type Status,
} from "../../../engine/index.js";

export type Save = "fort" | "ref" | "will";

export const SAVES: Readonly<Record<Save, { readonly name: string; readonly ability: Ability }>> = {
  fort: { name: "Fortitude", ability: "con" },
  ref: { name: "Reflex", ability: "dex" },
  will: { name: "Will", ability: "wis" },
};

export const SAVE_OPTIONS = keysOf(SAVES).map((id) => ({ id, label: SAVES[id].name }));

export interface Feat {
  /** The printed name in kebab case. */
  readonly id: string;
  /** What it was taken for, as written: `Sanity saves`, `Notice, Search`. */
  readonly of?: string;
}

/** What stands on the player's paper sheet. An ability is its modifier, or null for none. */
export interface Hero extends Readonly<Record<Ability, number | null>> {
  readonly level: number;
  /** The three saves are totals: the ability, Iron Will and Lucky are already in them. */
  readonly fort: number;
  readonly ref: number;
  readonly will: number;
  readonly feats: readonly Feat[];
  /** In kebab case, as is the core ability. */
  readonly powers: readonly string[];
  readonly coreAbility: string | null;
  readonly adeptLevel: number;
  readonly expertLevel: number;
  /** Ranks by `skillId`. Skill Focus and Talented are not in them. */
  readonly skills: Readonly<Record<string, number>>;
  readonly minion: boolean;
  /** No level in a heroic role, and so no Conviction. */
  readonly ordinary: boolean;
  readonly virtue: string | null;
  readonly vice: string | null;
  readonly wealth: number;
}

export const hero = definePart<Hero>({
  id: "true20.hero",
  topic: OWN_SHEET,
  initial: {
    level: 1,
    str: 0,
    dex: 0,
    con: 0,
    int: 0,
    wis: 0,
    cha: 0,
    fort: 0,
    ref: 0,
    will: 0,
    feats: [],
    powers: [],
    coreAbility: null,
    adeptLevel: 0,
    expertLevel: 0,
    skills: {},
    minion: false,
    ordinary: false,
    virtue: null,
    vice: null,
    wealth: 0,
  },
});

export const HIGHEST_LEVEL = 40;

export const DYING: Status = { id: "dying", inPlay: false };
export const NPC: Status = { id: "npc", inPlay: false };
export const ADVERSARY: Status = { id: "adversary", inPlay: true, apart: true };

export function featOf(character: Character, id: string): Feat | undefined {
  return character.get(hero).feats.find((feat) => feat.id === id);
}

export function hasFeat(character: Character, id: string): boolean {
  return featOf(character, id) !== undefined;
}

/** What each taking of a feat was for, as written: `Sanity saves` and `Fatigue saves`, for Second Chance. */
export function subjectsOf(character: Character, id: string): string[] {
  return character.get(hero).feats.flatMap((feat) => (feat.id === id ? [feat.of ?? ""] : []));
}
