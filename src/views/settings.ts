import type { DiceMode } from "../engine/journal.js";
import type { Visibility } from "../engine/topics.js";

/** How the GM runs the table. None of it is a rule, so none of it is journalled or undone. */
export interface Settings {
  readonly name: string;
  readonly dice: DiceMode;
  /** Every action is secret while this is on. */
  readonly secret: boolean;
  /** By topic, where the GM has departed from its default. */
  readonly visibility: Readonly<Record<string, Visibility>>;
  readonly deleted: boolean;
  /** The subjects of the players' lines and veils that the GM has yet to acknowledge. */
  readonly unacknowledged?: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  name: "",
  dice: "app",
  secret: false,
  visibility: {},
  deleted: false,
};
