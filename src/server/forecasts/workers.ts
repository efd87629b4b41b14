import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { World } from "../../engine/world.js";
import type { Question, Report } from "../../views/forecasts.js";

const SCRIPT = new URL("../../../dist/server/forecasts/worker.js", import.meta.url);
const MOST_AT_ONCE = 6;
const MOST_MEGABYTES = 1024;

/** Forecasts run on threads of their own, so that play never waits for one. */
export class Forecasters {
  private readonly busy = new Set<Worker>();
  /** Kept from the last forecast, because a new thread must load the games. */
  private spare?: Worker;

  get running(): number {
    return this.busy.size;
  }

  /** Reports until there is an answer. Aborting `signal` ends the thread, however deep in its work. */
  async *ask(world: World, question: Question, signal: AbortSignal): AsyncGenerator<Report> {
    if (this.running >= MOST_AT_ONCE) {
      yield { error: `${MOST_AT_ONCE} forecasts are running already. Stop one, and try again.`, path: [] };
      return;
    }
    const worker =
      this.spare ?? new Worker(SCRIPT, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } });
    this.spare = undefined;
    this.busy.add(worker);
    let isFinished = false;
    try {
      worker.postMessage({ world, question });
      for await (const [report] of on(worker, "message", { signal }) as AsyncIterable<[Report]>) {
        isFinished = "error" in report || ("answer" in report && !report.rough);
        yield report;
        if (isFinished) return;
      }
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      yield { error: "The forecast hit a fault of Lychgate's own. Its terminal has the details.", path: [] };
    } finally {
      this.busy.delete(worker);
      worker.unref();
      if (isFinished && !this.spare) this.spare = worker;
      else void worker.terminate();
    }
  }

  close(): void {
    for (const worker of [...this.busy, this.spare]) void worker?.terminate();
  }
}
