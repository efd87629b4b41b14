import type { PlayerView } from "./player.js";
import type { SharedView } from "./shared-screen.js";

/** What a link is sent: a player's phone, or the shared screen. */
export type GuestView = (PlayerView | SharedView) & { readonly paused: boolean };
