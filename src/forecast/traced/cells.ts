import { cached } from "../cached.js";
import { JsonPool, type Pool, type Row } from "./pools.js";
import { Premise } from "./premise.js";
import { Trie } from "./trie.js";

/** A world: for each seat a row, with the id of what each of its columns holds. 0 is the opening value. */
export type Rows = readonly Row[];

/** The columns of a seat's rows. Twins have one between them. */
export class Layout {
  readonly columns = new Map<string, Column>();
  width = 0;
  /** A rule that belongs to another seat has looked in here. */
  isSeen = false;
  hasTwins = false;
}

/** One piece of a holder's state: a part, its timers, its status. */
export class Column<Data = unknown> {
  /** Its place in a row. It has none while nothing has changed it, and rules read it unwatched. */
  slot = -1;
  readonly neverChanges = new Premise();
  isRead = false;
  isLeftOut = false;
  private readonly premises = new Map<string, Premise>();

  constructor(
    /** The same on every attempt. */
    readonly name: string,
    public layout: Layout,
    readonly values: Pool<Data>,
    opening: Data,
  ) {
    values.idOf(opening);
  }

  /** That one field of a part keeps its opening value, or that no timer of one kind is started. */
  premiseOn(aspect: string): Premise {
    return cached(this.premises, aspect, () => new Premise());
  }

  idIn(row: Row): number {
    const { slot } = this;
    return slot >= 0 && slot < row.length ? (row[slot] as number) : 0;
  }

  in(row: Row): Data {
    return this.values.all[this.idIn(row)] as Data;
  }

  /** `row` is the caller's own copy. */
  put(row: number[], id: number): void {
    while (row.length <= this.slot) row.push(0);
    row[this.slot] = id;
  }
}

/** A column, in one seat. */
export class Cell<Data = unknown> {
  readonly whole: Reader = new Reader(this as Cell);
  readonly readers = new Map<unknown, Reader>();
  private readonly editors = new Trie<Editor>();

  constructor(
    public seat: number,
    readonly column: Column<Data>,
  ) {}

  idIn(rows: Rows): number {
    return this.column.idIn(rows[this.seat] as Row);
  }

  in(rows: Rows): Data {
    return this.column.in(rows[this.seat] as Row);
  }

  /** `key` says which aspect `of` picks out, so that asking twice gives one reader. */
  reader<Aspect>(key: unknown, of: (data: Data) => Aspect, within?: Reader, aspects?: Pool<Aspect>): Reader {
    let reader = this.readers.get(key);
    if (!reader) {
      reader = new Reader(this as Cell, of as Lens, within, aspects);
      this.readers.set(key, reader);
    }
    return reader;
  }

  /** `key` is plain data that says what the change is. */
  editor<Key>(key: Key, editing: (key: Key) => (data: Data) => Data): Editor {
    const node = this.editors.at(key);
    node.item ??= new Editor(this as Cell, editing(key) as Lens);
    return node.item;
  }
}

type Lens = (data: unknown) => unknown;

/** Something that can be found out about one seat. Rows that agree on it have the same key. */
export interface Probe {
  readonly seat: number;
  /** -1 if that seat alone does not settle it. */
  keyIn(rows: Rows): number;
}

/** One aspect of a cell, such as a field of a part. */
export class Reader implements Probe {
  /** The last run to read it, at each depth of consulting. A run notes each reader once. */
  readonly lastReadBy: number[] = [];
  private readonly keys: number[] = [];

  constructor(
    readonly cell: Cell,
    /** Left out, the whole of it. */
    private readonly aspectOf?: Lens,
    /** A wider aspect that settles this one, and that many values share. */
    private readonly within?: Reader,
    private readonly aspects: Pool<unknown> = new JsonPool(),
  ) {}

  get seat(): number {
    return this.cell.seat;
  }

  keyIn(rows: Rows): number {
    const { cell, aspectOf, within, keys } = this;
    const id = within ? within.keyIn(rows) : cell.idIn(rows);
    if (!aspectOf) return id;
    while (keys.length <= id) keys.push(-1);
    if (keys[id] === -1) keys[id] = this.aspects.idOf(aspectOf(cell.in(rows)));
    return keys[id] as number;
  }
}

/** One change to a cell, such as setting a field or starting a timer. It is worked out once for each value. */
export class Editor {
  private readonly results = new Map<number, number>();

  constructor(
    readonly cell: Cell,
    private readonly edited: Lens,
  ) {}

  /** `row` is the caller's own copy. */
  applyTo(row: number[]): void {
    const { column } = this.cell;
    const id = column.idIn(row);
    let result = this.results.get(id);
    if (result === undefined) {
      result = column.values.idOf(this.edited(column.values.all[id]));
      this.results.set(id, result);
    }
    column.put(row, result);
  }
}

/** `editors` are all of the row's seat. */
export function editedRow(row: Row, editors: readonly Editor[]): Row {
  const copy = row.slice();
  for (let index = 0; index < editors.length; index++) (editors[index] as Editor).applyTo(copy);
  return copy;
}

export function edited(rows: Rows, editors: readonly Editor[]): Rows {
  const copy = rows.slice();
  for (let index = 0; index < editors.length; index++) {
    const editor = editors[index] as Editor;
    const { seat } = editor.cell;
    if (copy[seat] === rows[seat]) copy[seat] = (rows[seat] as Row).slice();
    editor.applyTo(copy[seat] as number[]);
  }
  return copy;
}
