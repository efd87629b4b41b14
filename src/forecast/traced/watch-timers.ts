import type { Holder } from "../../engine/holder.js";
import { same } from "../../engine/json.js";
import type { TimerKind } from "../../engine/timers.js";
import type { Timer } from "../../engine/world.js";
import { Cell, cached, type Reader } from "./cells.js";
import type { Ledger } from "./ledger.js";
import { LONG_TIMERS, Needed } from "./signals.js";

/** What a timer has left when it outlasts the scenario. States that differ only in such a timer's age merge. */
export const UNCOUNTED = 2 ** 30 - 1;

/** A timer in a cell. Those with the same kind and data have the same `id`. */
export interface Kept extends Timer {
  readonly id: number;
}

type All = readonly Kept[];

/** A holder's timers, moved into a cell. Starting one reads nothing. */
export class WatchedTimers {
  readonly cell: Cell<All>;
  /** Which timers are running, whatever they have left. Most rules ask no more. */
  private readonly running: Reader;
  private readonly readers = new Map<TimerKind, Reader>();
  private readonly known: Timer[] = [];

  constructor(
    private readonly holder: Holder,
    name: string,
    owner: number | null,
    private readonly ledger: Ledger,
  ) {
    const opening = holder.state.timers.map((timer) => this.kept(timer));
    this.cell = new Cell<All>(name, owner, opening, (all) => {
      ledger.meter.charge("timers");
      return keyOf(all);
    });
    this.running = this.cell.reader("running", (all) => all.map(({ id }) => id));
    Object.assign(holder, {
      timers: (kind?: TimerKind) =>
        kind ? this.ofKind(kind).map((timer) => this.viewOf(timer)) : this.whole(),
      start: (kind: TimerKind, data: unknown, left: number | null) =>
        this.start(this.kept({ kind: kind.id, data, left })),
      stop: (kind: TimerKind, picks: (data: unknown) => boolean = () => true) => {
        for (const timer of this.ofKind(kind)) if (picks(timer.data)) this.stop(timer);
      },
    });
  }

  /** For a rule that goes to `state.timers` itself. */
  whole(): All {
    const all = this.ledger.whole(this.cell);
    for (const timer of all) leftOf(timer);
    return all;
  }

  stop({ id }: Kept): void {
    this.edit(`stop ${id}`, (all) => all.filter((other) => other.id !== id));
  }

  private start(timer: Kept): void {
    this.edit(`start ${timer.id} ${timer.left}`, (all) =>
      [...all.filter(({ id }) => id !== timer.id), timer].sort(this.holder.campaign.rulebook.firingOrder),
    );
  }

  private edit(key: string, edited: (all: All) => All): void {
    this.ledger.edit(this.cell.editor(key, edited));
  }

  private ofKind(kind: TimerKind): Kept[] {
    const { cell, ledger, readers, running } = this;
    const ofKind = (all: All): Kept[] => all.filter((timer) => timer.kind === kind.id);
    ledger.read(
      readers.get(kind) ??
        cached(readers, kind, () => cell.reader(kind.id, (all) => ofKind(all).map(({ id }) => id), running)),
    );
    return ofKind(cell.in(ledger.running.values).data);
  }

  /** How long a timer has left is a read of its own. */
  private viewOf(timer: Kept): Timer {
    const { cell, ledger } = this;
    return {
      kind: timer.kind,
      data: timer.data,
      get left() {
        ledger.read(cell.reader(`left ${timer.id}`, (all) => all.find(({ id }) => id === timer.id)?.left));
        return leftOf(timer);
      },
    };
  }

  private kept({ kind, data, left }: Timer): Kept {
    let id = this.known.findIndex((other) => other.kind === kind && same(other.data, data));
    if (id < 0) id = this.known.push({ kind, data, left }) - 1;
    return { id, kind, data, left: left === null || this.ledger.counts(left) ? left : UNCOUNTED };
  }
}

function leftOf({ left }: Kept): number | null {
  if (left === UNCOUNTED) throw new Needed(LONG_TIMERS);
  return left;
}

function keyOf(all: All): string {
  let key = "";
  for (const { id, left } of all) key += `${id}:${left} `;
  return key;
}
