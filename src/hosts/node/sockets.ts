import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { type Line, watch } from "../../server/live.js";
import type { NodeServices } from "./app.js";

const PING_MS = 10_000;
const GREETING_MS = 5000;
const MOST_SOCKETS = 2000;

/** Serves `/live`. A socket's one message is its greeting: a token in the URL would be logged by proxies. */
export function serveSockets(server: Server, services: NodeServices): void {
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
    for (const socket of sockets.clients) socket.emit("shut");
  });
}

function welcome(socket: WebSocket, services: NodeServices): void {
  const hungUp = new AbortController();
  const impatience = setTimeout(() => socket.terminate(), GREETING_MS);
  const line: Line = { send: (push) => socket.send(push, { binary: false }), close: () => socket.close() };
  let answered = true;
  const pinging = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS);
  socket.on("pong", () => {
    answered = true;
  });
  socket.on("error", () => socket.terminate());
  socket.on("shut", () => {
    hungUp.abort();
    socket.terminate();
  });
  socket.on("close", () => {
    clearTimeout(impatience);
    clearInterval(pinging);
    hungUp.abort();
  });
  socket.once("message", (message) => {
    clearTimeout(impatience);
    socket.on("message", () => socket.terminate());
    try {
      watch(services, JSON.parse(String(message)) ?? {}, line, hungUp.signal);
    } catch {
      socket.close();
    }
  });
}
