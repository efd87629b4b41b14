import { DAY } from "../../engine/duration.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { type Cell, cached, type Editor, type Value, type Values } from "./cells.js";
import type { Ledger } from "./ledger.js";
import { Tree } from "./tree.js";
import type { Watched, WatchedCampaign } from "./watch.js";
import { type Kept, UNCOUNTED } from "./watch-timers.js";

type Running = Kept & { readonly left: number };

/** One holder's timers, as they run in play or out of it. */
class Dial {
  private readonly firsts: (Running | null)[] = [];
  private readonly editors = new Map<number, Editor>();

  constructor(
    private readonly cell: Cell<readonly Kept[]>,
    private readonly inPlay: boolean,
    private readonly rulebook: Rulebook,
  ) {}

  /** The timer that will fire first. */
  firstIn(values: Values): Running | null {
    const { id, data } = this.cell.in(values);
    let first = this.firsts[id];
    if (first === undefined) {
      first = null;
      for (const timer of data) {
        if (this.runs(timer) && (!first || Math.max(0, timer.left) < first.left)) first = timer;
      }
      this.firsts[id] = first;
    }
    return first;
  }

  after(seconds: number): Editor {
    const older = (timer: Kept): Kept =>
      this.runs(timer)
        ? { id: timer.id, kind: timer.kind, data: timer.data, left: timer.left - seconds }
        : timer;
    return (
      this.editors.get(seconds) ??
      cached(this.editors, seconds, () =>
        this.cell.editor(`${seconds} pass, ${this.inPlay}`, (all) => all.map(older)),
      )
    );
  }

  private runs(timer: Kept): timer is Running {
    return timer.left !== UNCOUNTED && this.rulebook.runs(timer, this.inPlay);
  }
}

interface Timed extends Watched {
  readonly dials: readonly [outOfPlay: Dial, inPlay: Dial];
  /** By the timer's id. */
  readonly firings: Tree[];
}

/** The timers that a group has to run: its members', the places' and the campaign's. */
export class Dials {
  private readonly timed: readonly Timed[];
  private readonly hour: Cell<number>;

  constructor(
    { holders, hour }: WatchedCampaign,
    private readonly ledger: Ledger,
  ) {
    this.hour = hour;
    this.timed = holders
      .filter(({ timers: { cell } }) => cell.owner === null || ledger.members.includes(cell.owner))
      .map(({ holder, timers, status }) => ({
        holder,
        timers,
        status,
        dials: [
          new Dial(timers.cell, false, holder.campaign.rulebook),
          new Dial(timers.cell, true, holder.campaign.rulebook),
        ],
        firings: [],
      }));
    for (const { timers } of this.timed) ledger.reads.add(timers.cell.name);
  }

  /** Whether anyone is in play, or any timer running, to notice time pass. */
  matterIn(values: Values): boolean {
    const isAnyoneInPlay = this.timed.some(({ status }) => status?.in(values).data.inPlay);
    return isAnyoneInPlay || Number.isFinite(this.soonestIn(values));
  }

  /** Seconds until anything is due: `Infinity` if nothing is. */
  soonestIn(values: Values): number {
    let soonest = Number.POSITIVE_INFINITY;
    for (const each of this.timed) {
      const first = dialOf(each, values).firstIn(values);
      if (first && first.left < soonest) soonest = Math.max(0, first.left);
    }
    return soonest;
  }

  /** Moves the clock on, to no later than the next timer. */
  advance(values: (Value | undefined)[], seconds: number): void {
    const { ledger, hour } = this;
    ledger.exclusive = false;
    for (const each of this.timed) {
      const dial = dialOf(each, values);
      if (dial.firstIn(values)) this.apply(dial.after(seconds), values);
    }
    if (!ledger.leavesOut(hour as Cell)) {
      this.apply(
        hour.editor(`${seconds}`, (now) => (now + seconds) % DAY),
        values,
      );
    }
  }

  /** The rule of the first timer that is due. */
  dueIn(values: Values): Tree {
    for (const each of this.timed) {
      const first = dialOf(each, values).firstIn(values);
      if (!first || first.left > 0) continue;
      each.firings[first.id] ??= this.firing(each, first);
      return each.firings[first.id] as Tree;
    }
    throw new Error("No timer is due.");
  }

  private apply(editor: Editor, values: (Value | undefined)[]): void {
    if (editor.cell.slot < 0) this.ledger.claim(editor.cell);
    editor.applyTo(values);
  }

  private firing({ holder, timers }: Timed, timer: Kept): Tree {
    const fire = (): void => {
      timers.stop(timer);
      holder.campaign.rulebook.timerKind(timer.kind).fire?.(holder, timer.data);
    };
    return new Tree(this.ledger, fire, timers.cell.owner !== null);
  }
}

function dialOf({ status, dials }: Timed, values: Values): Dial {
  return dials[status?.in(values).data.inPlay === false ? 0 : 1];
}
