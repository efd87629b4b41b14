import { HTTPException } from "hono/http-exception";
import { Declined } from "../store/errors.js";
import type { Greeting, Push } from "../views/live.js";
import { assertGm, type Guest, holderOf, NO_LONGER } from "./access.js";
import { type Bytes, joined } from "./bytes.js";
import type { Services } from "./context.js";
import { guestView } from "./guest-view.js";
import type { Room, Viewer } from "./room.js";

const HEARTBEAT_MS = 10_000;
/** How soon a screen sees what the CLI wrote. */
const REFRESH_MS = 1000;

/** A host's open line to one screen. */
export interface Line {
  /** A `Push`, as JSON. */
  send(push: Bytes): void;
  close(): void;
}

interface Seat {
  readonly key: Viewer["key"];
  /** Throws once the seat is no longer theirs. */
  room(): Room;
  /** As JSON. Nothing while their character is out of the campaign. */
  view(): string | Bytes | undefined;
}

function seatFor({ token, campaign }: Greeting, services: Services): Seat {
  if (campaign === undefined) {
    const guest = (): Guest => holderOf(services, String(token));
    return {
      key: guest().link.key,
      room: () => guest().room,
      view: () => JSON.stringify(guestView(guest())),
    };
  }
  assertGm(services, String(token));
  const room = (): Room => services.rooms.open(String(campaign));
  return { key: null, room, view: () => room().gmView() };
}

/**
 * Keeps a screen up to date until `hungUp`. Every push is a whole view, so a screen that slept or lost the
 * line needs only the next one.
 */
export function watch(services: Services, greeting: Greeting, line: Line, hungUp: AbortSignal): void {
  const say = (push: Push<never>): void => line.send(joined(JSON.stringify(push)));
  // A failure ends this one line, with the reason where the user can act on it.
  const orClose = (work: () => void) => (): void => {
    try {
      if (!hungUp.aborted) work();
    } catch (error) {
      if (error instanceof HTTPException || error instanceof Declined) say({ error: error.message });
      else console.error(error);
      line.close();
    }
  };
  orClose(() => {
    const seat = seatFor(greeting, services);
    const room = seat.room();
    let sent: ReturnType<Seat["view"]> = "";
    const update = orClose(() => {
      const view = seat.view();
      // Even an unchanged view would tell a player that the GM had just done something.
      if (view === sent) return;
      if (view) line.send(joined('{"view":', view, "}"));
      else say({ error: NO_LONGER, waits: true });
      sent = view;
    });
    const viewer: Viewer = { key: seat.key, update };
    const timers = [
      setInterval(orClose(seat.room), REFRESH_MS),
      // A page cannot see a socket's pings, so it is told in words.
      setInterval(
        orClose(() => say({ alive: true })),
        HEARTBEAT_MS,
      ),
    ];
    hungUp.addEventListener("abort", () => {
      timers.forEach(clearInterval);
      room.viewers.delete(viewer);
      room.changed();
    });
    room.viewers.add(viewer);
    room.changed();
  })();
}
