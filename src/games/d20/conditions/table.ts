import type { Ability, Effect } from "../../../engine/index.js";
import { keysOf } from "../../../engine/index.js";
import type { Effort } from "../../common/acting.js";

export interface ConditionRules {
  readonly gist: string;
  readonly text: string;
  readonly effects?: readonly Omit<Effect, "source">[];
  /** Scores that count as 0 while it lasts. */
  readonly zeroes?: readonly Ability[];
  /** The efforts that it rules out. */
  readonly stops?: readonly Effort[];
}

export const ALL_ROLLS = ["attack", "save", "skill", "ability-check"] as const;

const EVERYTHING = ["thought", "action", "full-round"] as const;

const TABLE = {
  shaken: {
    gist: "−2 on rolls",
    text: "−2 on attacks, saves and checks.",
    effects: [{ on: ALL_ROLLS, value: -2 }],
  },
  frightened: {
    gist: "flees",
    text: "Must flee, and fights only if trapped. −2 on attacks, saves and checks.",
    effects: [{ on: ALL_ROLLS, value: -2 }],
    stops: EVERYTHING,
  },
  panicked: {
    gist: "drops all, flees",
    text: "Drops everything and flees at random, cowering if cornered. −2 on saves and checks.",
    effects: [{ on: ALL_ROLLS, value: -2 }],
    stops: EVERYTHING,
  },
  cowering: {
    gist: "no actions",
    text: "No actions. −2 AC, and no Dexterity bonus to it.",
    effects: [{ on: ["ac"], value: -2 }],
    stops: EVERYTHING,
  },
  dazed: {
    gist: "no actions",
    text: "No actions, but defends as usual.",
    stops: EVERYTHING,
  },
  stunned: {
    gist: "drops all, no actions",
    text: "Drops everything. No actions. −2 AC, and no Dexterity bonus to it.",
    effects: [{ on: ["ac"], value: -2 }],
    stops: EVERYTHING,
  },
  paralyzed: {
    gist: "helpless",
    text: "Helpless, with Strength and Dexterity 0. Mental actions only.",
    zeroes: ["str", "dex"],
    stops: ["action", "full-round"],
  },
  helpless: {
    gist: "open to a coup de grace",
    text: "Dexterity 0. Melee attackers gain +4. A coup de grace kills unless Fortitude makes 10 + the damage.",
    zeroes: ["dex"],
    stops: ["action", "full-round"],
  },
  fatigued: {
    gist: "no running",
    text: "−2 Strength and Dexterity. Cannot run or charge.",
    effects: [{ on: ["str", "dex"], except: ["permanent"], value: -2 }],
  },
  exhausted: {
    gist: "half speed",
    text: "−6 Strength and Dexterity. Half speed.",
    effects: [{ on: ["str", "dex"], except: ["permanent"], value: -6 }],
  },
  staggered: {
    gist: "one action",
    text: "One move action or one standard action a round.",
    stops: ["full-round"],
  },
  sickened: {
    gist: "−2 on rolls",
    text: "−2 on attacks, weapon damage, saves and checks.",
    effects: [{ on: [...ALL_ROLLS, "damage"], value: -2 }],
  },
  nauseated: {
    gist: "can only move",
    text: "One move action a round. No attacks, spells or concentration.",
    stops: EVERYTHING,
  },
  disabled: {
    gist: "one action",
    text: "One move or standard action a round, at half speed. A standard action costs 1 hit point.",
    stops: ["full-round"],
  },
  fascinated: {
    gist: "only stares",
    text: "No actions. −4 on Listen and Spot. A possible threat allows a new save, and an obvious one ends it.",
    effects: [{ on: ["skill:listen", "skill:spot"], value: -4 }],
    stops: EVERYTHING,
  },
  confused: {
    gist: "acts at random",
    text: "Roll each turn to see what they do.",
    stops: EVERYTHING,
  },
  dazzled: {
    gist: "−1 attacks",
    text: "−1 on attacks, Search and Spot.",
    effects: [{ on: ["attack", "skill:search", "skill:spot"], value: -1 }],
  },
  blinded: {
    gist: "misses half the time",
    text: "Half speed, and misses half the time. −2 AC, and no Dexterity bonus to it. −4 on Search and on Strength and Dexterity skills.",
    effects: [
      { on: ["ac"], value: -2 },
      { on: ["skill:search", "str-based", "dex-based"], except: ["ability-check"], value: -4 },
    ],
  },
  "flat-footed": {
    gist: "no Dex to AC",
    text: "No Dexterity bonus to AC, and no attacks of opportunity.",
  },
  unconscious: {
    gist: "helpless",
    text: "Helpless, and aware of nothing.",
    zeroes: ["dex"],
    stops: EVERYTHING,
  },
  dying: {
    gist: "losing hit points",
    text: "Unconscious. Each round, a 10% chance to become stable, or else 1 hit point is lost.",
    stops: EVERYTHING,
  },
} as const satisfies Record<string, ConditionRules>;

export type Condition = keyof typeof TABLE;

export const CONDITIONS: Readonly<Record<Condition, ConditionRules>> = TABLE;

export const CONDITION_IDS = keysOf(TABLE);

export const STANDING_FRIGHTENED: ConditionRules = {
  gist: "−4 on rolls",
  text: "−4 on attacks, saves and checks, but need not flee.",
  effects: [{ on: ALL_ROLLS, value: -4 }],
};

/** Mildest first. Only the worst that a character has is felt. */
export const FEAR = ["shaken", "frightened", "panicked"] as const satisfies Condition[];
