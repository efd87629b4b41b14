import type { World } from "../engine/world.js";
import type { Question, Report } from "../views/forecasts.js";

/** One for each of two versions, and one to solve for a number. More questions wait their turn. */
const MOST_THREADS = 3;

const FAULT: Report = {
  error: "The forecast ran out of memory, or hit a fault of Lychgate's own.",
  path: [],
};

export interface Order {
  readonly world: World;
  readonly question: Question;
}

/** A host's thread, which hands each order to `carryOut`. */
export interface Thread {
  send(order: Order): void;
  end(): void;
}

export type StartThread = (onReport: (report: Report) => void, onFault: () => void) => Thread;

interface Forecaster extends Thread {
  hear?(report: Report): void;
}

function isLast(report: Report): boolean {
  return "error" in report || ("answer" in report && !report.rough);
}

/** Forecasts run on threads of their own, so that play never waits for one. A thread is kept, since it loads the games. */
export class Forecasters {
  private readonly busy = new Set<Forecaster>();
  private readonly idle = new Set<Forecaster>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly startThread: StartThread) {}

  /** Reports until there is an answer, or `signal` cancels it. A busy thread reads no messages, so that ends it. */
  async *ask(world: World, question: Question, signal: AbortSignal): AsyncGenerator<Report> {
    const thread = await this.take();
    const unread: Report[] = [];
    let wake = (): void => {};
    let isFree = signal.aborted;
    signal.addEventListener("abort", () => wake());
    thread.hear = (report) => {
      isFree = isLast(report) && report !== FAULT;
      unread.push(report);
      wake();
    };
    try {
      if (!signal.aborted) thread.send({ world, question });
      while (!signal.aborted) {
        const news = new Promise<void>((resolve) => {
          wake = resolve;
        });
        for (const report of unread.splice(0)) {
          yield report;
          if (isLast(report)) return;
        }
        await news;
      }
    } finally {
      this.busy.delete(thread);
      if (isFree) this.idle.add(thread);
      else thread.end();
      this.waiting.shift()?.();
    }
  }

  close(): void {
    for (const thread of [...this.busy, ...this.idle]) thread.end();
  }

  private async take(): Promise<Forecaster> {
    while (this.busy.size >= MOST_THREADS) await new Promise<void>((wake) => this.waiting.push(wake));
    const [thread = this.start()] = this.idle;
    this.idle.delete(thread);
    this.busy.add(thread);
    return thread;
  }

  private start(): Forecaster {
    const thread: Forecaster = this.startThread(
      (report) => thread.hear?.(report),
      () => {
        this.idle.delete(thread);
        thread.hear?.(FAULT);
      },
    );
    return thread;
  }
}
