import type { GuestView } from "../views/guest.js";
import { playerView } from "../views/player.js";
import { sharedView } from "../views/shared-screen.js";
import type { Guest } from "./access.js";

/** All that a link is ever sent, over HTTP and the socket alike. */
export function guestView({ room, link }: Guest): GuestView | undefined {
  const view = link.who === null ? sharedView(room.session) : playerView(room.session, link.who);
  return view && { ...view, paused: room.isPaused };
}
