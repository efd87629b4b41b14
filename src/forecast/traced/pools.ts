/** Numbers each distinct piece of data, from 0. */
export interface Pool<Data> {
  readonly all: readonly Data[];
  idOf(data: Data): number;
}

/** For JSON. */
export class JsonPool<Data = unknown> implements Pool<Data> {
  readonly all: Data[] = [];
  private readonly ids = new Map<unknown, number>();

  constructor(private readonly onNew?: (key: string) => void) {}

  idOf(data: Data): number {
    const key = typeof data === "object" || typeof data === "string" ? JSON.stringify(data) : data;
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.all.push(data) - 1;
      this.ids.set(key, id);
      this.onNew?.(String(key));
    }
    return id;
  }
}

/** Small whole numbers. Zeros at the end make no difference. */
export type Row = readonly number[];

export class RowPool implements Pool<Row> {
  readonly all: Row[] = [];
  /** The latest row with each hash, and for each row the one before it with the same. */
  private readonly latest = new Map<number, number>();
  private readonly earlier: number[] = [];

  constructor(private readonly onNew?: () => void) {}

  idOf(row: Row): number {
    const hash = hashOf(row);
    const latest = this.latest.get(hash) ?? -1;
    for (let id = latest; id >= 0; id = this.earlier[id] as number) {
      if (alike(this.all[id] as Row, row)) return id;
    }
    const id = this.all.length;
    this.all.push(row);
    this.earlier.push(latest);
    this.latest.set(hash, id);
    this.onNew?.();
    return id;
  }
}

function hashOf(row: Row): number {
  let hash = 0;
  for (let index = row.length - 1; index >= 0; index--) {
    // Thirty bits make a small integer, the quickest kind of key.
    hash = Math.imul(hash ^ (hash >>> 13) ^ (row[index] as number), 0x2c1b3c6d) & 0x3fffffff;
  }
  return hash;
}

function alike(a: Row, b: Row): boolean {
  if (a.length < b.length) return alike(b, a);
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== (index < b.length ? b[index] : 0)) return false;
  }
  return true;
}
