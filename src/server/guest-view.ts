import { type PlayerView, playerView } from "../views/player.js";
import { type SharedView, sharedView } from "../views/shared-screen.js";
import type { Guest } from "./access.js";

type GuestView = (PlayerView | SharedView) & { readonly paused: boolean };

/** All that a link is ever sent, over HTTP and the socket alike. */
export function guestView({ room, link }: Guest): GuestView | undefined {
  const view = link.who === null ? sharedView(room.session) : playerView(room.session, link.who);
  return view && { ...view, paused: room.isPaused };
}
