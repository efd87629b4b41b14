import type { Topic, Visibility } from "../engine/topics.js";
import type { GmView } from "./gm.js";
import type { LastSaved } from "./home.js";

/** The GM's view, with what only a running server knows. */
export interface LiveView extends GmView {
  readonly id: string;
  /** Grows with every change, so that a screen can drop a view that arrives late. */
  readonly revision: number;
  /** A player has raised the pause card. */
  readonly paused: boolean;
  /** The characters whose phones are connected. */
  readonly online: readonly number[];
  readonly backupProblem: string | null;
  readonly saved?: LastSaved;
}

export interface Invitations {
  /** Where players reach this server. Empty until they are invited. */
  readonly origins: readonly string[];
  readonly invited: boolean;
  /** Links have been made, even if all are since revoked. */
  readonly hasLinked: boolean;
  /** False if a flag of `serve` holds the door open. */
  readonly canShut: boolean;
  /** With `who` null for the shared screen. `path` goes after an origin. */
  readonly links: readonly { readonly who: number | null; readonly path: string }[];
  readonly tracks: readonly (Topic & { readonly visibility: Visibility })[];
}

/** What a screen says when it begins to watch. */
export interface Greeting {
  readonly token?: unknown;
  /** Given by the GM. A player's token names its own campaign. */
  readonly campaign?: unknown;
}

/** What a socket receives: a view, a sign of life, or why there is no view. Unless it `waits`, it is then closed. */
export type Push<View> =
  { readonly view: View } | { readonly alive: true } | { readonly error: string; readonly waits?: true };
