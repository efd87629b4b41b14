import type { Holder } from "../../engine/holder.js";
import { same } from "../../engine/json.js";
import { firingOrder, type TimerKind } from "../../engine/timers.js";
import type { Timer } from "../../engine/world.js";
import { type Cell, cached, type Reader } from "./cells.js";
import type { Ledger } from "./ledger.js";

export type TimersCell = Cell<readonly Timer[]>;

/** Most rules ask only which timers are running. How long one has left is a read of its own. */
class WatchedTimer implements Timer {
  readonly kind: string;
  readonly data: unknown;
  declare readonly left: number | null;

  constructor(timer: Timer, readLeft: () => void) {
    this.kind = timer.kind;
    this.data = timer.data;
    Object.defineProperty(this, "left", {
      enumerable: true,
      get() {
        readLeft();
        return timer.left;
      },
    });
  }
}

/** Moves a holder's timers into a cell. Starting and stopping one reads nothing. */
export function watchTimers(holder: Holder, cell: TimersCell, ledger: Ledger): void {
  const readers = new Map<TimerKind, Reader>();
  const ofKind = (all: readonly Timer[], { id }: TimerKind): Timer[] => all.filter(({ kind }) => kind === id);
  const which = (kind: TimerKind): Reader =>
    cell.reader(`which ${kind.id}`, (all) => ofKind(all, kind).map(({ data }) => data));
  const running = (kind: TimerKind): Timer[] => {
    ledger.read(readers.get(kind) ?? cached(readers, kind, () => which(kind)));
    return ofKind(cell.in(ledger.running.values).data, kind);
  };
  Object.assign(holder, {
    timers: (kind: TimerKind) =>
      running(kind).map((timer) => {
        const left = (all: readonly Timer[]): unknown => all.find((each) => isSame(each, timer))?.left;
        return new WatchedTimer(timer, () => ledger.read(cell.reader(`left ${keyOf(timer)}`, left)));
      }),
    start(kind: TimerKind, data: unknown, left: number | null) {
      const timer = { kind: kind.id, data, left };
      const started = (all: readonly Timer[]): Timer[] => [...without(all, timer), timer].sort(firingOrder);
      ledger.edit(cell.editor(`start ${left} ${keyOf(timer)}`, started));
    },
    stop(kind: TimerKind, picks: (data: unknown) => boolean = () => true) {
      for (const timer of running(kind)) if (picks(timer.data)) stopTimer(cell, timer, ledger);
    },
    setTimers(timers: readonly Timer[]) {
      const plain = timers.map(({ kind, data, left }) => ({ kind, data, left }));
      ledger.edit(cell.editor(`set ${JSON.stringify(plain)}`, () => plain));
    },
  });
}

export function stopTimer(cell: TimersCell, timer: Timer, ledger: Ledger): void {
  ledger.edit(cell.editor(`stop ${keyOf(timer)}`, (all) => without(all, timer)));
}

export function keyOf({ kind, data }: Timer): string {
  return `${kind} ${JSON.stringify(data)}`;
}

function without(all: readonly Timer[], timer: Timer): Timer[] {
  return all.filter((other) => !isSame(other, timer));
}

function isSame(a: Timer, b: Timer): boolean {
  return a.kind === b.kind && same(a.data, b.data);
}
