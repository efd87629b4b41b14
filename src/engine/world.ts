/** Everything that rules will read again, as immutable JSON. History belongs in events. */
export interface World extends Holdings {
  readonly game: string;
  /** Seconds since the midnight that began day 1. */
  readonly now: number;
  readonly houseRules: Readonly<Record<string, unknown>>;
  readonly nextId: number;
  /** By id, which is also the party's order. */
  readonly characters: Readonly<Record<number, CharacterState>>;
  readonly places: Readonly<Record<number, PlaceState>>;
}

/** What mechanics keep on a character, a place or the campaign. */
export interface Holdings {
  readonly parts: Readonly<Record<string, unknown>>;
  readonly timers: readonly Timer[];
}

export interface CharacterState extends Holdings {
  readonly id: number;
  readonly name: string;
  readonly status: Status;
  readonly place: number | null;
}

export interface PlaceState extends Holdings {
  readonly id: number;
  readonly name: string;
}

export interface Status {
  readonly id: string;
  /** Out of play, a character is left out of party actions, and their timers stop. */
  readonly inPlay: boolean;
  /** In play, but as the GM's own: left out of party actions, and free to act when named. */
  readonly apart?: boolean;
}

export const ACTIVE: Status = { id: "active", inPlay: true };

export interface Timer<Data = unknown> {
  readonly kind: string;
  readonly data: Data;
  /** Seconds to go, or null for "until something ends it". Relative, so that equal situations are equal states. */
  readonly left: number | null;
}

const DUSK = 18 * 60 * 60;

export function newWorld(game: string): World {
  return { game, now: DUSK, houseRules: {}, nextId: 1, characters: {}, places: {}, parts: {}, timers: [] };
}
