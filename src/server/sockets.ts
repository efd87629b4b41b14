import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { HTTPException } from "hono/http-exception";
import { type WebSocket, WebSocketServer } from "ws";
import { Declined } from "../store/errors.js";
import type { Push } from "../views/live.js";
import { assertGm, type Guest, guestOf } from "./access.js";
import type { Services } from "./context.js";
import { guestView } from "./guest-view.js";
import type { Room, Viewer } from "./room.js";

const HEARTBEAT_MS = 10_000;
const GREETING_MS = 5000;
/** How soon a screen sees what the CLI wrote. */
const REFRESH_MS = 1000;
const MOST_SOCKETS = 2000;

/** A socket's one message. The token is not in the URL, where proxies would log it. */
interface Greeting {
  readonly token?: unknown;
  /** Given by the GM. A player's token names its own campaign. */
  readonly campaign?: unknown;
}

/** Serves `/live`. Every push is a whole view, so a screen that slept or lost the server needs only the next one. */
export function serveSockets(server: Server, services: Services): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  server.on("upgrade", (request: IncomingMessage, connection: Duplex, head: Buffer) => {
    const { host, origin } = request.headers;
    if (
      request.url === "/live" &&
      services.doors.admits(host, origin) &&
      sockets.clients.size < MOST_SOCKETS
    ) {
      sockets.handleUpgrade(request, connection, head, (socket) => welcome(socket, services));
    } else connection.on("error", () => connection.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  server.on("shut", () => {
    for (const socket of sockets.clients) socket.terminate();
  });
}

function welcome(socket: WebSocket, services: Services): void {
  const impatience = setTimeout(() => socket.terminate(), GREETING_MS);
  socket.on("error", () => socket.terminate());
  socket.on("close", () => clearTimeout(impatience));
  socket.once("message", (message) => {
    clearTimeout(impatience);
    socket.on("message", () => socket.terminate());
    orClose(socket, () => watch(socket, seatFor(JSON.parse(String(message)) ?? {}, services)));
  });
}

interface Seat {
  readonly key: Viewer["key"];
  /** Throws once the seat is no longer theirs. */
  room(): Room;
  /** As JSON. */
  view(): Uint8Array;
}

function seatFor({ token, campaign }: Greeting, services: Services): Seat {
  if (campaign === undefined) {
    const guest = (): Guest => guestOf(services, String(token));
    return {
      key: guest().link.key,
      room: () => guest().room,
      view: () => Buffer.from(JSON.stringify(guestView(guest()) ?? null)),
    };
  }
  assertGm(services, String(token));
  const room = (): Room => services.rooms.open(String(campaign));
  return { key: null, room, view: () => room().gmView() };
}

function watch(socket: WebSocket, seat: Seat): void {
  const room = seat.room();
  let sent: Buffer | undefined;
  let answered = true;
  const update = (): void => {
    const push = Buffer.concat([Buffer.from('{"view":'), seat.view(), Buffer.from("}")]);
    // Even an unchanged view would tell a player that the GM had just done something.
    if (!sent?.equals(push)) socket.send(push, { binary: false });
    sent = push;
  };
  const viewer: Viewer = { key: seat.key, update: () => orClose(socket, update) };
  const refresh = setInterval(() => orClose(socket, seat.room), REFRESH_MS);
  const heartbeat = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
    // A page cannot see pings, so it is told in words.
    socket.send(JSON.stringify({ alive: true } satisfies Push<unknown>));
  }, HEARTBEAT_MS);
  socket.on("pong", () => {
    answered = true;
  });
  socket.on("close", () => {
    clearInterval(refresh);
    clearInterval(heartbeat);
    room.viewers.delete(viewer);
    room.changed();
  });
  room.viewers.add(viewer);
  room.changed();
}

/** A failure ends this one socket, with the reason where the user can act on it. */
function orClose(socket: WebSocket, work: () => unknown): void {
  if (socket.readyState !== socket.OPEN) return;
  try {
    work();
  } catch (error) {
    const isForUser = error instanceof HTTPException || error instanceof Declined;
    if (isForUser) socket.send(JSON.stringify({ error: error.message } satisfies Push<unknown>));
    else if (!(error instanceof SyntaxError)) console.error(error);
    socket.close();
  }
}
