import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Database from "libsql";
import type { Bound, Connection } from "../../store/disk.js";

/** libsql takes a Buffer for a blob, and no other array of bytes. */
function bindable(values: readonly Bound[]): unknown[] {
  return values.map((value) =>
    value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value,
  );
}

/** The half of a connection that is libsql's. */
export abstract class Libsql implements Connection {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.database = new Database(path);
    // The default rollback journal keeps a campaign in one file, which is safe to copy between actions.
    this.exec("PRAGMA busy_timeout = 3000; PRAGMA synchronous = EXTRA");
  }

  abstract bytes(): Uint8Array<ArrayBuffer>;
  abstract saveAs(name: string): void;

  get inTransaction(): boolean {
    return this.database.open && this.database.inTransaction;
  }

  exec(sql: string): void {
    this.opened().exec(sql);
  }

  run(sql: string, values: readonly Bound[]): void {
    this.prepared(sql).run(bindable(values));
  }

  all(sql: string, values: readonly Bound[]): unknown[] {
    return this.prepared(sql).all(bindable(values));
  }

  close(): void {
    this.statements.clear();
    if (this.database.open) this.database.close();
  }

  /** libsql aborts the process if a closed database is used. */
  private opened(): Database.Database {
    if (this.database.open) return this.database;
    throw Object.assign(new Error("The file is closed."), { code: "ENOENT" });
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.opened().prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** libsql keeps a closed file open until its statements are collected, and Windows will not delete an open file. */
export async function collectStatements(): Promise<void> {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  await nextTurn();
}
