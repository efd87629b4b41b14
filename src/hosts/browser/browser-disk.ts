import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Connection, Disk, FileFacts } from "../../store/disk.js";
import { coded, inMemory, WasmConnection } from "./wasm.js";

export type Dates = Record<string, Omit<FileFacts, "stamp">>;

/** Databases by name, with no folders and no dates. */
export interface Pool {
  names(): string[];
  open(name: string): Database;
  read(name: string): Uint8Array;
  /** Whole, or not at all. */
  write(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
  /** As they were last kept. Losing them loses nothing but the order of a list. */
  readonly dates: Dates;
  keepDates(): void;
  /** Makes sure, before a request, that there is a slot for each file that it may add. */
  makeRoom(): Promise<void>;
}

/** A pool, as the folder that the store expects. */
export class BrowserDisk implements Disk {
  constructor(
    private readonly sqlite3: Sqlite3Static,
    private readonly pool: Pool,
  ) {}

  pathOf(name: string): string {
    return name || "this browser";
  }

  list(folder: string): string[] {
    const prefix = folder.replace(/[^/]$/, "$&/");
    const within = this.pool.names().filter((name) => name.startsWith(prefix));
    return [...new Set(within.map((name) => name.slice(prefix.length).replace(/\/.*/, "")))];
  }

  factsOf(name: string): FileFacts | undefined {
    // No other program can reach the pool, so a stamp never changes.
    if (this.pool.names().includes(name))
      return { modified: 0, size: 0, ...this.pool.dates[name], stamp: "" };
  }

  connect(name: string): Connection {
    return new WasmConnection(
      this.sqlite3,
      coded(() => this.pool.open(name)),
      {
        save: this.save,
        onCommit: () => this.date(name, this.pool.dates[name]?.size ?? 0),
      },
    );
  }

  draft(bytes?: Uint8Array): Connection {
    return new WasmConnection(
      this.sqlite3,
      coded(() => inMemory(this.sqlite3, bytes)),
      { save: this.save },
    );
  }

  read(name: string): Uint8Array {
    return this.pool.read(name);
  }

  move(from: string, to: string): void {
    this.save(to, this.read(from));
    this.remove(from);
  }

  remove(name: string): void {
    this.pool.remove(name);
    delete this.pool.dates[name];
    this.pool.keepDates();
  }

  async letGo(): Promise<void> {}

  private readonly save = (name: string, bytes: Uint8Array): void => {
    coded(() => this.pool.write(name, bytes));
    this.date(name, bytes.length);
  };

  private date(name: string, size: number): void {
    this.pool.dates[name] = { modified: Date.now(), size };
    this.pool.keepDates();
  }
}
