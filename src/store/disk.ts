export type Bound = string | number | null | Uint8Array;

/** One open database, as a driver offers it. Its errors carry SQLite's or the system's `code`. */
export interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): void;
  run(sql: string, values: readonly Bound[]): void;
  all(sql: string, values: readonly Bound[]): unknown[];
  /** The whole database, as its file would be. */
  bytes(): Uint8Array<ArrayBuffer>;
  /** Copies the database to a new file on its disk. The file appears whole, or not at all. */
  saveAs(name: string): void;
  close(): void;
}

export interface FileFacts {
  readonly modified: number;
  readonly size: number;
  /** Differs once another program has written to the file or replaced it. */
  readonly stamp: string;
}

/** Where a host keeps campaigns. A name is relative to its folder, as `backups/barrow/x.lychgate` is. */
export interface Disk {
  /** As a person would look for it. */
  pathOf(name: string): string;
  /** The files and folders in a folder. None if there is no such folder. */
  list(folder: string): string[];
  factsOf(name: string): FileFacts | undefined;
  /** The file must exist. */
  connect(name: string): Connection;
  /** A database that is on no shelf and is gone once closed: empty, or a copy of `bytes`. */
  draft(bytes?: Uint8Array): Connection;
  read(name: string): Uint8Array;
  move(from: string, to: string): void;
  remove(name: string): void;
  /** Resolves once the files that have been closed can be moved or removed. */
  letGo(): Promise<void>;
}

/** For the bin and the backups, where trouble must not stop a campaign being listed or made. */
export function orNone<Item>(list: () => Item[]): Item[] {
  try {
    return list();
  } catch {
    return [];
  }
}
