import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Connection, Disk, FileFacts } from "../../store/disk.js";
import { coded, inMemory, WasmConnection } from "./wasm.js";

/** What a folder would know of each file, by its name in the pool. */
export type Catalogue = Record<string, Partial<Omit<FileFacts, "stamp"> & { readonly movedTo: string }>>;

/** Databases by name, with no folders and no dates. */
export interface Pool {
  names(): string[];
  open(name: string): Database;
  read(name: string): Uint8Array;
  /** Whole, or not at all. */
  write(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
  /** As it was last kept. Losing it loses only the order of a list, and which files were moved to the bin. */
  readonly catalogue: Catalogue;
  keepCatalogue(): void;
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
    const within = this.pool
      .names()
      .map(this.onDisk)
      .filter((name) => name.startsWith(prefix));
    return [...new Set(within.map((name) => name.slice(prefix.length).replace(/\/.*/, "")))];
  }

  factsOf(name: string): FileFacts | undefined {
    const kept = this.inPool(name);
    // No other program can reach the pool, so a stamp never changes.
    if (this.onDisk(kept) === name && this.pool.names().includes(kept))
      return { modified: 0, size: 0, ...this.pool.catalogue[kept], stamp: "" };
  }

  connect(name: string): Connection {
    const kept = this.inPool(name);
    return new WasmConnection(
      this.sqlite3,
      coded(() => this.pool.open(kept)),
      { save: this.save, onCommit: () => this.note(kept, { modified: Date.now() }) },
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
    return this.pool.read(this.inPool(name));
  }

  /** The pool cannot rename, and a copy would fail just when it is wanted: for a damaged file, or in full storage. */
  move(from: string, to: string): void {
    this.note(this.inPool(from), { movedTo: to });
  }

  remove(name: string): void {
    const kept = this.inPool(name);
    this.pool.remove(kept);
    delete this.pool.catalogue[kept];
    this.pool.keepCatalogue();
  }

  async letGo(): Promise<void> {}

  private readonly save = (name: string, bytes: Uint8Array): void => {
    coded(() => this.pool.write(name, bytes));
    this.note(name, { modified: Date.now(), size: bytes.length, movedTo: undefined });
  };

  private readonly onDisk = (kept: string): string => this.pool.catalogue[kept]?.movedTo ?? kept;

  private inPool(name: string): string {
    return Object.keys(this.pool.catalogue).find((kept) => this.onDisk(kept) === name) ?? name;
  }

  private note(kept: string, facts: Catalogue[string]): void {
    this.pool.catalogue[kept] = { ...this.pool.catalogue[kept], ...facts };
    this.pool.keepCatalogue();
  }
}
