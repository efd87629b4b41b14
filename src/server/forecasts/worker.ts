import { parentPort } from "node:worker_threads";
import { BadInput } from "../../engine/errors.js";
import type { World } from "../../engine/world.js";
import { answer, type Question, type Report } from "../../views/forecasts.js";

const PROGRESS_EVERY_MS = 150;

parentPort?.on("message", ({ world, question }: { world: World; question: Question }) => {
  let due = 0;
  const report = (line: Report): void => {
    if ("progress" in line && performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    parentPort?.postMessage(line);
  };
  try {
    report({ answer: answer(world, question, report) });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    report({ error: error.message, path: error.path });
  }
});
