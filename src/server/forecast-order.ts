import { BadInput } from "../engine/errors.js";
import { type Order, type Report, reportOn } from "../views/forecasts.js";

const PROGRESS_EVERY_MS = 150;

/** The work of a forecast's thread. */
export function carryOut(order: Order, send: (report: Report) => void): void {
  let due = 0;
  const report = (line: Report): void => {
    if ("progress" in line && performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    send(line);
  };
  try {
    report(reportOn(order, (progress) => report({ progress })));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    send({ error: error.message, path: error.path });
  }
}
