import { parentPort } from "node:worker_threads";
import { BadInput } from "../../engine/errors.js";
import type { World } from "../../engine/world.js";
import { answer, type Question, type Report } from "../../views/forecasts.js";

const PROGRESS_EVERY_MS = 150;

export interface Order {
  readonly world: World;
  readonly question: Question;
  /** Shared with the main thread, because a busy thread reads no messages. */
  readonly cancelled: Int32Array;
}

parentPort?.on("message", ({ world, question, cancelled }: Order) => {
  let due = 0;
  const report = (line: Report): void => {
    if (Atomics.load(cancelled, 0)) throw new BadInput("The forecast was stopped.");
    if ("progress" in line && performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    parentPort?.postMessage(line);
  };
  try {
    report({ answer: answer(world, question, report) });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    parentPort?.postMessage({ error: error.message, path: error.path } satisfies Report);
  }
});
