/** One of the values that a cell has held. Equal data is the same object. */
export interface Value<Data = unknown> {
  /** Counts up from 0, which is what the cell holds at the opening. */
  readonly id: number;
  readonly data: Data;
}

/** What every cell that is ever written holds, by slot. A gap stands for the opening value. */
export type Values = readonly (Value | undefined)[];

/** Numbers each distinct piece of JSON. */
export class Interner<Data = unknown> {
  private readonly values = new Map<string, Value<Data>>();

  constructor(private readonly keyOf: (data: Data) => string = JSON.stringify) {}

  intern(data: Data): Value<Data> {
    const key = this.keyOf(data);
    let value = this.values.get(key);
    if (!value) {
      value = { id: this.values.size, data };
      this.values.set(key, value);
    }
    return value;
  }
}

/** One piece of a world: a part, a holder's timers, a character's status. */
export class Cell<Data = unknown> {
  /** Its place in `Values`, once something writes it. */
  slot = -1;
  /** A rule has read it, and not only a question. */
  isRead = false;
  /** It is a tally that no rule reads, followed beside the states and not in them. */
  isAside = false;
  readonly values: Interner<Data>;
  readonly opening: Value<Data>;
  readonly whole = new Reader(this as Cell);
  private readonly readers = new Map<string, Reader>();
  private readonly editors = new Map<string, Editor>();

  constructor(
    /** The same in every group's copy of the cell. */
    readonly name: string,
    /** The character whose it is, if anyone's. */
    readonly owner: number | null,
    opening: Data,
    keyOf?: (data: Data) => string,
  ) {
    this.values = new Interner(keyOf);
    this.opening = this.values.intern(opening);
  }

  in(values: Values): Value<Data> {
    return (this.slot >= 0 && (values[this.slot] as Value<Data> | undefined)) || this.opening;
  }

  /** `key` says which aspect `aspectOf` picks out, so that asking twice gives one reader. */
  reader(key: string, aspectOf: (data: Data) => unknown, within?: Reader): Reader {
    return cached(this.readers, key, () => new Reader(this as Cell, aspectOf as Lens, within));
  }

  editor(key: string, edited: (data: Data) => Data): Editor {
    return cached(this.editors, key, () => new Editor(this as Cell, edited as Lens));
  }
}

type Lens = (data: unknown) => unknown;

/** One aspect of a cell, such as a field of a part. Values that agree on it have the same key. */
export class Reader {
  /** The last run to read it, at each depth of consulting. A run notes each reader once. */
  readonly lastReadBy: object[] = [];
  private readonly aspects = new Interner();
  private readonly keys: number[] = [];

  constructor(
    readonly cell: Cell,
    /** Left out, the whole of it. */
    private readonly aspectOf?: Lens,
    /** A wider aspect that settles this one, and that many values share. */
    private readonly within?: Reader,
  ) {}

  keyIn(values: Values): number {
    if (!this.aspectOf) return this.cell.in(values).id;
    const id = this.within ? this.within.keyIn(values) : this.cell.in(values).id;
    this.keys[id] ??= this.aspects.intern(this.aspectOf(this.cell.in(values).data)).id;
    return this.keys[id];
  }
}

/** One change to a cell, such as setting a field or starting a timer. It is worked out once for each value. */
export class Editor {
  private readonly results = new Map<number, Value>();

  constructor(
    readonly cell: Cell,
    private readonly edited: Lens,
  ) {}

  after({ id, data }: Value): Value {
    let result = this.results.get(id);
    if (!result) {
      result = this.cell.values.intern(this.edited(data));
      this.results.set(id, result);
    }
    return result;
  }

  applyTo(values: (Value | undefined)[]): void {
    const { cell } = this;
    const result = this.after(cell.in(values));
    values[cell.slot] = result === cell.opening ? undefined : result;
  }
}

export function edited(values: Values, editors: readonly Editor[]): Values {
  if (!editors.length) return values;
  const copy = values.slice();
  for (const editor of editors) editor.applyTo(copy);
  return copy;
}

export function cached<Key, Item>(items: Map<Key, Item>, key: Key, make: () => Item): Item {
  let item = items.get(key);
  if (item === undefined) {
    item = make();
    items.set(key, item);
  }
  return item;
}
