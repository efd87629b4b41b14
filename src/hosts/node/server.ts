import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Forecasters } from "../../server/forecasters.js";
import { Rooms } from "../../server/room.js";
import { createApp, type NodeServices } from "./app.js";
import { type DoorOptions, Doors } from "./doors.js";
import { gmSecretIn } from "./gm-secret.js";
import { openShelf } from "./home.js";
import { sampleFor } from "./samples.js";
import { serveSockets } from "./sockets.js";
import { startThread } from "./threads.js";

export interface ServerOptions extends DoorOptions {
  readonly folder?: string;
  /** This computer's addresses on the local network. */
  readonly network?: () => string[];
}

export interface RunningServer extends NodeServices {
  /** Opens the GM's screen. It carries the secret after the `#`, which a browser never sends. */
  readonly gmLink: string;
  close(): void;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const shelf = openShelf(options.folder);
  const newServer = (): Server => {
    const server = createServer(listener);
    serveSockets(server, services);
    return server;
  };
  const doors = new Doors(options, shelf.folder, newServer, options.network);
  const services: NodeServices = {
    shelf,
    doors,
    rooms: new Rooms(shelf, setImmediate),
    forecasters: new Forecasters(startThread),
    sampleFor,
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
