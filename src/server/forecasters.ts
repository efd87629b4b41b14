import type { World } from "../engine/world.js";
import type { Inquiry, Order, Report } from "../views/forecasts.js";

/** One for each of two versions, and one to solve for a number. More orders wait their turn. */
const MOST_THREADS = 3;

/** A cancelled glance is nearly over anyway, and a new thread takes longer than this to load the games. */
const GLANCE_GRACE_MS = 300;

const FAULT: Report = {
  error: "The forecast ran out of memory, or hit a fault of Lychgate's own.",
  path: [],
};

/** A host's thread, which hands each order to `carryOut`. */
export interface Thread {
  send(order: Order): void;
  end(): void;
}

export type StartThread = (onReport: (report: Report) => void, onFault: () => void) => Thread;

/** Forecasts run on threads of their own, so that play never waits for one. */
export class Forecasters {
  /** A busy thread reads no messages, so cancelling ends it. Glances have their own, which stay warm. */
  private readonly glancing: Crew;
  private readonly toiling: Crew;

  constructor(startThread: StartThread) {
    this.glancing = new Crew(startThread, GLANCE_GRACE_MS);
    this.toiling = new Crew(startThread, 0);
  }

  /** Reports until there is an answer, or `signal` cancels it. */
  async *ask(world: World, inquiry: Inquiry, signal: AbortSignal): AsyncGenerator<Report> {
    if (!inquiry.solve) {
      let isRough = false;
      for await (const report of this.glancing.carryOut({ world, inquiry, effort: "glance" }, signal)) {
        isRough = "rough" in report;
        yield report;
      }
      if (!isRough) return;
    }
    yield* this.toiling.carryOut({ world, inquiry, effort: "full" }, signal);
  }

  close(): void {
    this.glancing.close();
    this.toiling.close();
  }
}

interface Hand extends Thread {
  hear?(report: Report): void;
}

/** Threads for one kind of order. */
class Crew {
  private readonly busy = new Set<Hand>();
  /** The latest to finish is last, and knows the most about what is being edited. */
  private idle: Hand[] = [];
  /** How many of the busy ones are finishing an order that nobody wants. */
  private cancelled = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly startThread: StartThread,
    private readonly graceMs: number,
  ) {}

  async *carryOut(order: Order, signal: AbortSignal): AsyncGenerator<Report> {
    const hand = await this.take();
    if (signal.aborted) return this.release(hand, true);
    const unread: Report[] = [];
    let wake = (): void => {};
    let isOver = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const finish = (isSound: boolean): void => {
      isOver = true;
      hand.hear = undefined;
      if (timer) this.cancelled--;
      clearTimeout(timer);
      this.release(hand, isSound);
    };
    const cancel = (): void => {
      wake();
      if (isOver || timer) return;
      this.cancelled++;
      timer = setTimeout(() => finish(false), this.graceMs);
    };
    signal.addEventListener("abort", cancel);
    hand.hear = (report) => {
      unread.push(report);
      if (!("progress" in report)) finish(report !== FAULT);
      wake();
    };
    try {
      hand.send(order);
      while (!signal.aborted && (unread.length || !isOver)) {
        if (unread.length) yield unread.shift() as Report;
        else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      signal.removeEventListener("abort", cancel);
      cancel();
    }
  }

  close(): void {
    for (const hand of [...this.busy, ...this.idle]) hand.end();
  }

  private async take(): Promise<Hand> {
    while (this.busy.size >= MOST_THREADS || this.cancelled) {
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
    const hand = this.idle.pop() ?? this.start();
    this.busy.add(hand);
    return hand;
  }

  private release(hand: Hand, isSound: boolean): void {
    this.busy.delete(hand);
    if (isSound) this.idle.push(hand);
    else hand.end();
    for (const wake of this.waiting.splice(0)) wake();
  }

  private start(): Hand {
    const hand: Hand = this.startThread(
      (report) => hand.hear?.(report),
      () => {
        this.idle = this.idle.filter((other) => other !== hand);
        hand.hear?.(FAULT);
      },
    );
    return hand;
  }
}
