import {
  type Character,
  characterTimer,
  definePart,
  type Effect,
  flag,
  type HouseRule,
  keysOf,
  type StoredKind,
  type Topic,
} from "../../../engine/index.js";
import type { ContentTag } from "../../common/boundaries.js";

export const DISORDER_TOPIC: Topic = { id: "true20.disorders", label: "Disorders", byDefault: "open" };

export const disordersInUse: HouseRule<boolean> = {
  id: "disordersInUse",
  field: flag({
    label: "Disorders",
    help: "An unhinged hero may trade the whole track for one.",
    initial: true,
  }),
};

/** In the order of the random table, with the highest face that gives each. */
export const HIGHEST_FACE = {
  "weakened-mind": 1,
  depression: 2,
  "sociopathic-tendencies": 3,
  "obsessive-compulsive-disorder": 4,
  addiction: 6,
  "psychotic-episodes": 7,
  paranoia: 8,
  phobia: 11,
  "generalized-anxiety-disorder": 13,
  "delusions-and-hallucinations": 15,
  "night-terrors": 17,
  obsession: 18,
  mania: 19,
  amnesia: 20,
} as const;

export type DisorderId = keyof typeof HIGHEST_FACE;

export const DISORDER_IDS = keysOf(HIGHEST_FACE);

/** Tells one of a character's disorders from the rest: they may have two phobias. */
export interface Which {
  readonly disorder: DisorderId;
  /** The substance, object or memory. Null until the GM names it. */
  readonly subject: string | null;
}

/** A disorder as one character has it. */
export interface Affliction extends Which {
  readonly stacks: number;
  /** For amnesia, the save that was buried. */
  readonly difficulty?: number;
  /** For an addiction, how many of its stacks worsen withdrawal and not the influence. */
  readonly withdrawal?: number;
}

/** `drained` is the Charisma that stays lost after sociopathy is cured. */
export const afflicted = definePart<{ disorders: readonly Affliction[]; drained: number }>({
  id: "true20.disorders",
  topic: DISORDER_TOPIC,
  initial: { disorders: [], drained: 0 },
});

/** The disorder has the upper hand: a want unmet, an episode under way. It lasts until relieved. */
export const flaring = characterTimer<Which>({ id: "true20.flaring", topic: DISORDER_TOPIC, phase: "ends" });

/** Something that the GM can make happen to a disorder, from its note on the card. */
export interface Turn {
  readonly label: string;
  /** Why it cannot happen now, which also hides its button. */
  barred?(character: Character, affliction: Affliction): string | false;
  rule(character: Character, affliction: Affliction): void;
}

/** The rules of one disorder. */
export interface Disorder {
  readonly title: string;
  readonly tags?: readonly ContentTag[];
  /** What its subject is called, if it has one. */
  readonly subject?: string;
  /** A second one may have a subject of its own. */
  readonly several?: boolean;
  /** One with another subject is another disorder, and no stack of the first, so it needs a cure of its own. */
  readonly curedApart?: boolean;
  /** What it does as it stands now, for the card. */
  describe(affliction: Affliction, character: Character): string;
  /** The rule with its stacking, for the manual. */
  readonly rule: string;
  readonly ruling?: string;
  effects?(affliction: Affliction, character: Character): Omit<Effect, "source">[];
  /** What a flare is called, if it leaves the character shaken. */
  readonly shakenBy?: string;
  /** Each time that it is gained. */
  onset?(character: Character, affliction: Affliction): void;
  readonly trigger?: Turn;
  readonly relief?: Turn;
}

export function afflictionsOf(character: Character, disorder: DisorderId): Affliction[] {
  return character.get(afflicted).disorders.filter((each) => each.disorder === disorder);
}

export function whichOf({ disorder, subject }: Which): Which {
  return { disorder, subject };
}

export function isSame(a: Which, b: Which): boolean {
  return a.disorder === b.disorder && a.subject === b.subject;
}

export function isFlaring(character: Character, which: Which): boolean {
  return character.timer(flaring, whichOf(which)) !== undefined;
}

export const afflictionsKinds: readonly StoredKind[] = [afflicted, flaring];
