import type { Save } from "../hero/hero.js";
import { SAVES } from "../hero/hero.js";
import { BLESSED_POWERS, INTELLECTUAL_POWERS, PSYCHIC_POWERS } from "./powers.js";

export const ROLE_TYPES = ["adept", "expert", "warrior", "ordinary"] as const;
export type RoleType = (typeof ROLE_TYPES)[number];

interface Progression {
  readonly label: string;
  /** What it costs in the point-buy system, where the horror rules say. */
  readonly points?: number;
}

export const COMBAT = {
  none: { label: "None", perLevel: 0 },
  slow: { label: "Slow", perLevel: 1 / 2, points: 2 },
  medium: { label: "Medium", perLevel: 3 / 4 },
  fast: { label: "Fast", perLevel: 1 },
} as const;

export const POWER_PROGRESSIONS = {
  none: { label: "None", pace: "none", listed: false, points: 0 },
  "slow-unlimited": { label: "Slow, unlimited", pace: "slow", listed: false, points: 1 },
  "fast-narrow": { label: "Fast, narrow", pace: "fast", listed: true, points: 1 },
  "fast-broad": { label: "Fast, broad", pace: "fast", listed: true, points: 1.5 },
  "fast-unlimited": { label: "Fast, unlimited", pace: "fast", listed: false },
} as const;

export const SKILL_PROGRESSIONS: Readonly<Record<number, Progression>> = {
  4: { label: "4 + Int" },
  6: { label: "6 + Int", points: 1.5 },
  8: { label: "8 + Int", points: 2 },
};

export interface Role {
  readonly name: string;
  readonly about?: string;
  /** It takes General feats and those of its type. */
  readonly type: RoleType;
  readonly combat: keyof typeof COMBAT;
  /** Skills a level, before Intelligence. */
  readonly skills: number;
  /** `none` is no save bonus at all, not even the normal one. */
  readonly goodSave: Save | "chosen" | "none";
  readonly powers: keyof typeof POWER_PROGRESSIONS;
  /** For a narrow or broad progression. */
  readonly powerList?: readonly string[];
  /** Left out where it belongs to the core book, and the player names it. */
  readonly coreAbility?: string;
}

const SCHOLARLY = { combat: "slow", goodSave: "will" } as const;

export const ORDINARY: Role = {
  name: "Ordinary",
  about: "Nobody special: skills, and nothing else.",
  type: "ordinary",
  combat: "none",
  skills: 4,
  goodSave: "none",
  powers: "none",
};

const ADEPT: Role = {
  name: "Adept",
  about: "Every power, at full strength. Best left to witches and warlocks.",
  type: "adept",
  ...SCHOLARLY,
  skills: 4,
  powers: "fast-unlimited",
};

export const ROLES: readonly Role[] = [
  {
    name: "Arcanist",
    about: "Power pieced together from old books and older bargains.",
    type: "adept",
    ...SCHOLARLY,
    skills: 8,
    powers: "slow-unlimited",
    coreAbility: "Great Resolve",
  },
  {
    name: "Blessed",
    about: "Miracles, for as long as the faith is kept.",
    type: "adept",
    ...SCHOLARLY,
    skills: 6,
    powers: "fast-broad",
    powerList: BLESSED_POWERS,
    coreAbility: "Higher Purpose",
  },
  {
    name: "Expert",
    about: "Good at many things, and useful in a fight.",
    type: "expert",
    combat: "medium",
    skills: 8,
    goodSave: "chosen",
    powers: "none",
  },
  {
    name: "Intellectual",
    about: "Deduction so sharp that it passes for sorcery.",
    type: "expert",
    ...SCHOLARLY,
    skills: 8,
    powers: "fast-narrow",
    powerList: Object.keys(INTELLECTUAL_POWERS),
    coreAbility: "Common Sense",
  },
  {
    name: "Psychic",
    about: "A mind that has woken, and reaches past the skull.",
    type: "adept",
    ...SCHOLARLY,
    skills: 6,
    powers: "fast-broad",
    powerList: PSYCHIC_POWERS,
    coreAbility: "Higher Guidance",
  },
  {
    name: "Warrior",
    about: "Trained to fight, and hard to put down.",
    type: "warrior",
    combat: "fast",
    skills: 4,
    goodSave: "fort",
    powers: "none",
  },
  ADEPT,
  ORDINARY,
];

export const ROLE_POINTS = 5;

/** What a role costs, and which of its progressions the horror rules put no price on. */
export function priceOf(role: Role): { points: number; unpriced: string[] } {
  const parts: Record<string, Progression | undefined> = {
    combat: COMBAT[role.combat],
    skills: SKILL_PROGRESSIONS[role.skills],
    powers: POWER_PROGRESSIONS[role.powers],
  };
  return {
    points: Object.values(parts).reduce((sum, part) => sum + (part?.points ?? 0), 0),
    unpriced: Object.keys(parts).filter((name) => parts[name]?.points === undefined),
  };
}

export function powerRank(pace: "slow" | "fast", levels: number): number {
  return pace === "slow" ? Math.ceil(levels / 2) + 1 : levels + 3;
}

function saveInWords({ goodSave }: Role): string {
  if (goodSave === "none") return "no save bonus";
  return goodSave === "chosen" ? "one good save of choice" : `good ${SAVES[goodSave].name}`;
}

/** `Slow combat`, `8 + Int skills`, `good Will` and `slow, unlimited powers`. */
export function progressionsOf(role: Role): string[] {
  const { combat, skills, powers } = role;
  return [
    combat === "none" ? "No Combat bonus" : `${COMBAT[combat].label} combat`,
    `${skills} + Int skills`,
    saveInWords(role),
    ...(powers === "none" ? [] : [`${POWER_PROGRESSIONS[powers].label.toLowerCase()} powers`]),
  ];
}
