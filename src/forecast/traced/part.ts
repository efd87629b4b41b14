import type { Part } from "../../engine/parts.js";
import { cached } from "../cached.js";
import { Cell, Column, Editor, type Reader } from "./cells.js";
import { PRICES } from "./meter.js";
import { JsonPool } from "./pools.js";
import { type Seat, TALLIES } from "./seating.js";
import type { Tracer } from "./tracer.js";

type Fields = Readonly<Record<string, unknown>>;

/** A part as a cell. Once it can change, rules are handed a view of it that notes each field they look at. */
export class TracedPart {
  private readonly cell: Cell<Fields>;
  private readonly views: Fields[] = [];
  private readonly watcher: ProxyHandler<Fields>;

  constructor(
    private readonly tracer: Tracer,
    private readonly seat: Seat,
    name: string,
    opening: Part["initial"],
  ) {
    const values = (): JsonPool<Fields> =>
      new JsonPool(({ length }) => tracer.meter.charge(PRICES.part, 1 + length / 200));
    const column = cached(
      seat.layout.columns,
      name,
      () => new Column(name, seat.layout, values(), opening as Fields),
    );
    this.cell = new Cell(seat.index, column as Column<Fields>);
    this.watcher = new Watcher(this.cell, tracer);
  }

  get(): Fields {
    const { cell, tracer, views } = this;
    const { column } = cell;
    const trace = tracer.runningAt(this.seat);
    if (tracer.trusts(trace, column)) return column.values.all[0] as Fields;
    const id = cell.idIn(trace.rows);
    // A copy, since a proxy cannot stand for what is frozen.
    views[id] ??= new Proxy({ ...column.values.all[id] }, this.watcher);
    return views[id] as Fields;
  }

  set(changes: Fields): void {
    const { cell, tracer } = this;
    const editor = cell.editor(changes, this.setting);
    tracer.edit(tracer.runningAt(this.seat), editor);
  }

  revise(revised: (value: Fields) => Fields): void {
    const { tracer, seat } = this;
    const cell = this.cell as Cell;
    const trace = tracer.runningAt(seat);
    if (tracer.leavesOut(cell.column)) return;
    if (tracer.setsAside(cell, seat)) {
      // The rule does not learn the tally's value, so one run serves for all of them.
      const edit = (data: unknown): Fields =>
        tracer.unseen(cell.column, () => ({ ...(data as Fields), ...revised(data as Fields) }));
      tracer.edit(trace, new Editor(cell, edit));
      return;
    }
    const [{ length }, { harms }] = [trace.edits, trace];
    const changes = revised(this.get());
    trace.catchUp();
    if (trace.edits.length !== length || trace.harms !== harms) {
      throw new Error(`Revising ${cell.column.name} may change nothing else.`);
    }
    this.set(changes);
  }

  private readonly setting = (given: Fields): ((data: Fields) => Fields) => {
    const { column } = this.cell;
    const opening = column.values.all[0] as Fields;
    // A copy holds no view of another part, and JSON alone would lose a field that is being unset.
    const copy = JSON.parse(JSON.stringify(given));
    const changes: Record<string, unknown> = {};
    for (const field of Object.keys(given)) {
      changes[field] = copy[field];
      if (JSON.stringify(copy[field]) !== JSON.stringify(opening[field]))
        this.tracer.overturn(column.premiseOn(field), column as Column);
    }
    return (data) => ({ ...data, ...changes });
  };
}

const NAMES = Symbol("names");

class Watcher implements ProxyHandler<Fields> {
  constructor(
    private readonly cell: Cell<Fields>,
    private readonly tracer: Tracer,
  ) {}

  get(target: Fields, field: string | symbol): unknown {
    if (typeof field !== "string") return undefined;
    const { cell } = this;
    // A tally's next value is worked out unseen, so nothing is known of its fields.
    const premise = cell.seat === TALLIES ? undefined : cell.column.premiseOn(field);
    this.tracer.read(cell.readers.get(field) ?? this.readerOf(field), premise);
    return target[field];
  }

  has(target: Fields, field: string | symbol): boolean {
    this.readNames();
    return field in target;
  }

  ownKeys(target: Fields): (string | symbol)[] {
    this.readNames();
    return Reflect.ownKeys(target);
  }

  getOwnPropertyDescriptor(target: Fields, field: string | symbol): PropertyDescriptor | undefined {
    this.readNames();
    return Reflect.getOwnPropertyDescriptor(target, field);
  }

  private readerOf(field: string): Reader {
    return this.cell.reader(field, (all) => all[field]);
  }

  private readNames(): void {
    this.tracer.read(this.cell.reader(NAMES, Object.keys));
  }
}
