import { Worker } from "node:worker_threads";
import type { StartThread } from "../../server/forecasters.js";
import { shipped } from "./shipped.js";

const SCRIPT = shipped("dist/hosts/node/forecast-thread.js");
/** A forecast gives up counting well short of this. */
const LIMITS = { maxOldGenerationSizeMb: 768 };

export const startThread: StartThread = (onReport, onFault) => {
  const worker = new Worker(SCRIPT, { resourceLimits: LIMITS });
  // With no listener, a thread's fault would end the server.
  worker.on("message", onReport).on("error", console.error).on("exit", onFault);
  return { send: (order) => worker.postMessage(order), end: () => void worker.terminate() };
};
