import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Shelf } from "../store/shelf.js";
import { gmSecretIn } from "./access.js";
import { createApp } from "./app.js";
import type { Services } from "./context.js";
import { type DoorOptions, Doors } from "./doors.js";
import { Forecasters } from "./forecasts/workers.js";
import { Rooms } from "./room.js";
import { serveSockets } from "./sockets.js";

export interface ServerOptions extends DoorOptions {
  readonly folder?: string;
  /** This computer's addresses on the local network. */
  readonly network?: () => string[];
}

export interface RunningServer extends Services {
  /** Opens the GM's screen. It carries the secret after the `#`, which a browser never sends. */
  readonly gmLink: string;
  close(): void;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const shelf = new Shelf(options.folder);
  const newServer = (): Server => {
    const server = createServer(listener);
    serveSockets(server, services);
    return server;
  };
  const doors = new Doors(options, shelf.folder, newServer, options.network);
  const services: Services = {
    shelf,
    doors,
    rooms: new Rooms(shelf),
    forecasters: new Forecasters(),
    gmSecret: gmSecretIn(shelf.folder),
  };
  const listener = getRequestListener(createApp(services).fetch);
  const close = (): void => {
    doors.close();
    services.rooms.close();
    services.forecasters.close();
    shelf.close();
  };
  await doors.open().catch((error) => {
    close();
    throw error;
  });
  return { ...services, gmLink: `${doors.gmOrigin}/#gm=${services.gmSecret}`, close };
}
