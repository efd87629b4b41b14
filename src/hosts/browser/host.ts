import loadSqlite from "@sqlite.org/sqlite-wasm";
import { parse } from "yaml";
import { gameNamed } from "../../games/index.js";
import { readScript, type Script } from "../../scenario/scenario.js";
import type { Entrance } from "../../server/context.js";
import { Forecasters, type StartThread } from "../../server/forecasters.js";
import { Rooms } from "../../server/room.js";
import { Shelf } from "../../store/shelf.js";
import { BrowserDisk, type Pool } from "./browser-disk.js";
import { memoryPool } from "./memory-pool.js";
import { CHANNEL, type FromWorker, type Storage, type ToWorker } from "./messages.js";
import { isHeldElsewhere, opfsPool } from "./opfs-pool.js";
import { switchboard } from "./switchboard.js";

const SAMPLES = import.meta.glob<string>("../../../examples/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A site is on no network. Its links open only in this browser's own windows. */
const NO_DOORS: Entrance = { playerOrigins: [], isInvited: true, isHeldOpen: true, async invite() {} };

function sampleFor(game: string): Script {
  return readScript(parse(SAMPLES[`../../../examples/${gameNamed(game).id}.yaml`] ?? ""));
}

const startThread: StartThread = (onReport, onFault) => {
  // The same script as this one, so that the games are downloaded once.
  const worker = new Worker(location.href, { type: "module", name: "forecast" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = (event) => {
    // Left alone, the fault would go on up to the page.
    event.preventDefault();
    onFault();
  };
  return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
};

/** Starts all that the installed app's server would, and returns what takes the page's messages. */
export async function startHost(tell: (message: FromWorker) => void): Promise<(message: ToWorker) => void> {
  // The other VFSes need headers that a static host cannot set, and would only complain.
  Object.assign(globalThis, {
    sqlite3ApiConfig: { disable: { vfs: { opfs: true, "opfs-wl": true, kvvfs: true } } },
  });
  const sqlite3 = await loadSqlite();
  const [pool, storage] = await opfsPool(sqlite3).then(
    (files): [Pool, Storage] => [files, "files"],
    (error): [Pool, Storage] => [memoryPool(sqlite3), isHeldElsewhere(error) ? "held" : "none"],
  );
  const shelf = new Shelf(new BrowserDisk(sqlite3, pool), (progress) => tell({ progress }));
  const rooms = new Rooms(shelf, (work) => setTimeout(work));
  const forecasters = new Forecasters(startThread);
  const receive = switchboard(
    { shelf, rooms, forecasters, sampleFor, doors: NO_DOORS, gmSecret: null },
    pool.makeRoom,
  );
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => receive(data, (reply) => channel.postMessage(reply));
  tell({ started: storage });
  channel.postMessage({ started: storage } satisfies FromWorker);
  return (message) => receive(message, tell);
}
