import type { ContentTag } from "../../../common/boundaries.js";

/** A point's name, and the GM's notes on it. */
export type Room = readonly [name: string, notes: string];

/** One task of a rite, and the omen that hints at it. */
interface Errand {
  /** One of the theme's rooms, or its depths. */
  readonly at: string;
  readonly task: string;
  readonly hint: string;
}

/** Who died here, and what they cannot leave undone. */
export interface Story {
  readonly names: readonly string[];
  readonly tether: string;
  readonly rite: string;
  /** The last is in the depths. */
  readonly errands: readonly Errand[];
  /** Read aloud when it manifests, one way or the other. */
  readonly departs: string;
  readonly fights: string;
}

export interface Theme {
  readonly id: string;
  readonly label: string;
  /** What the whole of it touches on. */
  readonly tags: readonly ContentTag[];
  readonly motifs: string;
  readonly sites: readonly string[];
  readonly description: string;
  readonly entrance: Room;
  /** Ten, from the safest to the worst. */
  readonly rooms: readonly Room[];
  readonly depths: Room;
  /** Harmless, and true of either story. Each has any tags of its own after it. */
  readonly omens: readonly (string | readonly [text: string, ...tags: ContentTag[]])[];
  readonly stories: readonly Story[];
  /** How it fights. Its numbers belong to the base game. */
  readonly adversary: string;
}
