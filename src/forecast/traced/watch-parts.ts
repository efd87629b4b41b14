import type { Holder } from "../../engine/holder.js";
import type { Part } from "../../engine/parts.js";
import { Cell, cached, Editor, type Reader, type Value } from "./cells.js";
import type { Ledger } from "./ledger.js";

type Fields = Readonly<Record<string, unknown>>;

/** A part as a cell. Rules are handed a view of it that notes each field they look at. */
class WatchedPart {
  private readonly views: Fields[] = [];
  private readonly readers = new Map<string, Reader>();

  constructor(
    readonly cell: Cell<Fields>,
    private readonly ledger: Ledger,
  ) {}

  get(): Fields {
    const value = this.cell.in(this.ledger.running.values);
    this.views[value.id] ??= this.viewOf(value);
    return this.views[value.id] as Fields;
  }

  set(changes: Fields): void {
    // JSON would lose a field that is being unset.
    const key = JSON.stringify(Object.entries(changes));
    const plain = { ...changes };
    this.ledger.edit(this.cell.editor(key, (data) => ({ ...data, ...plain })));
  }

  /** For a tally that is set aside. The rule does not learn its value, so one run serves for all of them. */
  reviseUnseen(revised: (value: Fields) => Fields): void {
    const { ledger } = this;
    const cell = this.cell as Cell;
    const edit = (data: unknown): Fields =>
      ledger.unseen(cell, () => ({ ...(data as Fields), ...revised(data as Fields) }));
    ledger.running.edit(new Editor(cell, edit));
  }

  private viewOf({ data }: Value<Fields>): Fields {
    const { cell, ledger, readers } = this;
    const readNames = (): void => ledger.read(cell.reader("*", Object.keys));
    return new Proxy(data, {
      get(target, field) {
        if (typeof field !== "string") return undefined;
        ledger.read(
          readers.get(field) ?? cached(readers, field, () => cell.reader(`.${field}`, (all) => all[field])),
        );
        return target[field];
      },
      has(target, field) {
        readNames();
        return field in target;
      },
      ownKeys(target) {
        readNames();
        return Reflect.ownKeys(target);
      },
      getOwnPropertyDescriptor(target, field) {
        readNames();
        return Reflect.getOwnPropertyDescriptor(target, field);
      },
    });
  }
}

/** Moves a holder's parts into cells. Returns what stands in for `state.parts`. */
export function watchParts(holder: Holder, prefix: string, owner: number | null, ledger: Ledger): Fields {
  const opening = holder.state.parts;
  const all = new Map<Part, WatchedPart>();
  const keyOf = (data: Fields): string => {
    const key = JSON.stringify(data);
    ledger.meter.charge("part", 1 + key.length / 200);
    return key;
  };
  const watch = (part: Part): WatchedPart => {
    const data = { ...(opening[part.id] ?? part.initial) };
    return new WatchedPart(new Cell(`${prefix}/parts/${part.id}`, owner, data, keyOf), ledger);
  };
  const watched = (part: Part): WatchedPart => all.get(part) ?? cached(all, part, () => watch(part));
  Object.assign(holder, {
    get: (part: Part) => watched(part).get(),
    set: (part: Part, changes: Fields) => watched(part).set(changes),
    revise(part: Part, revised: (value: Fields) => Fields) {
      const each = watched(part);
      const cell = each.cell as Cell;
      if (ledger.leavesOut(cell)) return;
      if (ledger.setsAside(cell)) return each.reviseUnseen(revised);
      const { edits } = ledger.running;
      const changes = revised(each.get());
      if (ledger.running.edits !== edits) throw new Error(`Revising ${part.id} may change nothing else.`);
      each.set(changes);
    },
  });
  return new Proxy({}, { get: (_, id) => watched(holder.campaign.rulebook.part(String(id))).get() });
}
