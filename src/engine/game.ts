import type { Abilities } from "./abilities.js";
import type { Character } from "./character.js";
import type { Check } from "./checks.js";
import type { HouseRule, Mechanic } from "./mechanic.js";

export interface Game {
  readonly id: string;
  readonly name: string;
  /** One line, for the GM who is choosing a game. */
  readonly pitch: string;
  readonly mechanics: readonly Mechanic[];
  readonly abilities: Abilities;
  /** Its saving throws, by the name that a rule set calls them, which is also their tag. One with no Difficulties ignores that. */
  readonly saves?: Readonly<
    Record<string, (character: Character, difficulty: number, against: string) => boolean>
  >;
  /** The seconds in one of its rounds, if not 6. */
  readonly round?: number;
  /** Makes the game's usual save as a real one goes, with these terms laid over its own. */
  decoy?(character: Character, terms: Pick<Check, "against" | "decoy"> & Partial<Check>): void;
  /** The sheet fields that say most about how a character has fared, apart from `status`. */
  readonly outcomes?: readonly string[];
  /** The boxes of its one-page GM's screen. A string is the title of one of its rules or tables. */
  readonly crib?: readonly (Chart | string)[];
  /** Mechanics that it lends to the other games: always, or when the house rule is on. */
  readonly overlay?: { readonly mechanics: readonly Mechanic[]; readonly when?: HouseRule<boolean> };
}

export interface Chart {
  readonly title: string;
  readonly headings?: readonly string[];
  readonly rows: readonly (readonly string[])[];
}
