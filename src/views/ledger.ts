import type { JournalEntry, Pending } from "../engine/journal.js";
import type { World } from "../engine/world.js";
import type { Settings } from "./settings.js";

/** A stored campaign, as far as the GM's view needs it. */
export interface Ledger {
  readonly world: World;
  readonly position: number;
  readonly settings: Settings;
  readonly pending: Pending | null;
  /** The entries that stand, newest first. */
  journal(before?: number): Iterable<JournalEntry>;
  nextToUndo(): JournalEntry | undefined;
  nextToRedo(): JournalEntry | undefined;
}

/** A stored campaign, as far as the players' views need it. */
export interface PlayersLedger extends Pick<Ledger, "world" | "settings" | "pending"> {
  /** The world as it would stand without the unrevealed actions. */
  openWorld(): World;
  /** The open entries with an event of these kinds about a character (or, for null, about no one), newest first. */
  mentioning(who: number | null, kinds: readonly string[]): Iterable<JournalEntry>;
}
