import type { Database, PreparedStatement, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Bound, Connection } from "../../store/disk.js";

/** What a connection needs of its disk. */
interface Home {
  save(name: string, bytes: Uint8Array): void;
  onCommit?(): void;
}

/** Gives a failure the `code` that libsql would. A browser's storage fails to take a write only for want of room. */
export function coded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { name, message } = error as Error;
    const code = /^SQLITE_\w+/.exec(message)?.[0];
    const isFull =
      name === "QuotaExceededError" ||
      /IOERR(_WRITE|_TRUNCATE)?:|CANTOPEN|No available|Expected to write/.test(message);
    throw Object.assign(new Error(message), { code: isFull ? "QUOTA" : code });
  }
}

/** A database in memory: empty, or a copy of `bytes`. */
export function inMemory({ oo1, capi, wasm }: Sqlite3Static, bytes?: Uint8Array): Database {
  const database = new oo1.DB(":memory:");
  if (!bytes?.length) return database;
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  const copy = wasm.alloc(bytes.length);
  wasm.heap8u().set(bytes, copy);
  return database.checkRc(
    capi.sqlite3_deserialize(database, "main", copy, bytes.length, bytes.length, flags),
  );
}

export class WasmConnection implements Connection {
  private readonly statements = new Map<string, PreparedStatement>();

  constructor(
    private readonly sqlite3: Sqlite3Static,
    private readonly database: Database,
    private readonly home: Home,
  ) {}

  get inTransaction(): boolean {
    return this.database.isOpen() && !this.sqlite3.capi.sqlite3_get_autocommit(this.database);
  }

  exec(sql: string): void {
    const isWriting =
      this.database.isOpen() &&
      this.sqlite3.capi.sqlite3_txn_state(this.database, "main") === this.sqlite3.capi.SQLITE_TXN_WRITE;
    coded(() => this.database.exec(sql));
    if (isWriting && sql === "COMMIT") this.home.onCommit?.();
  }

  run(sql: string, values: readonly Bound[]): void {
    this.all(sql, values);
  }

  all(sql: string, values: readonly Bound[]): unknown[] {
    return coded(() => {
      const statement = this.statements.get(sql) ?? this.database.prepare(sql);
      this.statements.set(sql, statement);
      try {
        const rows = [];
        if (values.length) statement.bind(values);
        while (statement.step()) rows.push(statement.get({}));
        return rows;
      } finally {
        // The statement's own `reset` would throw the last failure again.
        this.sqlite3.capi.sqlite3_reset(statement);
      }
    });
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return coded(() => this.sqlite3.capi.sqlite3_js_db_export(this.database));
  }

  saveAs(name: string): void {
    this.home.save(name, this.bytes());
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }
}
