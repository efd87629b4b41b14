import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { World } from "../../engine/world.js";
import { shipped } from "../../store/shipped.js";
import type { Question, Report } from "../../views/forecasts.js";
import type { Order } from "./worker.js";

const SCRIPT = shipped("dist/server/forecasts/worker.js");
/** One for each of two versions, and one to solve for a number. More questions wait their turn. */
const MOST_THREADS = 3;
const LIMITS = { maxOldGenerationSizeMb: 2048 };
/** A thread that has not noticed a cancellation by then is ended. */
const GRACE_MS = 20_000;

/** Forecasts run on threads of their own, so that play never waits for one. A thread is kept, since it loads the games. */
export class Forecasters {
  private readonly busy = new Set<Worker>();
  private readonly idle = new Set<Worker>();
  private readonly waiting: (() => void)[] = [];

  /** Reports until there is an answer, or `signal` cancels it. */
  async *ask(world: World, question: Question, signal: AbortSignal): AsyncGenerator<Report> {
    const worker = await this.take();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const abandon = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      grace = setTimeout(() => abandon.abort(), GRACE_MS).unref();
    };
    signal.addEventListener("abort", cancel);
    let isFree = signal.aborted;
    try {
      if (isFree) return;
      worker.postMessage({ world, question, cancelled } satisfies Order);
      const messages = on(worker, "message", { signal: abandon.signal }) as AsyncIterable<[Report]>;
      for await (const [report] of messages) {
        isFree = "error" in report || ("answer" in report && !report.rough);
        yield report;
        if (isFree) return;
      }
    } catch {
      yield { error: "The forecast hit a fault of Lychgate's own. Its terminal has the details.", path: [] };
    } finally {
      signal.removeEventListener("abort", cancel);
      clearTimeout(grace);
      this.busy.delete(worker);
      if (isFree) this.idle.add(worker);
      else void worker.terminate();
      this.waiting.shift()?.();
    }
  }

  close(): void {
    for (const worker of [...this.busy, ...this.idle]) void worker.terminate();
  }

  private async take(): Promise<Worker> {
    while (this.busy.size >= MOST_THREADS) await new Promise<void>((wake) => this.waiting.push(wake));
    const [worker = this.start()] = this.idle;
    this.idle.delete(worker);
    this.busy.add(worker);
    return worker;
  }

  private start(): Worker {
    const worker = new Worker(SCRIPT, { resourceLimits: LIMITS });
    // With no listener, a thread's fault would end the server.
    return worker.on("error", console.error).on("exit", () => this.idle.delete(worker));
  }
}
