import Database from "libsql";
import { explainingStorage } from "./errors.js";

/** libsql aborts the process on a bound boolean or buffer. */
type Bound = string | number | null;

/** All that Lychgate asks of SQLite, so that the driver can be swapped. */
export class Sqlite {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(readonly path: string) {
    this.database = explainingStorage(path, () => new Database(path));
    // The default rollback journal keeps a campaign in one file, which is safe to copy between actions.
    this.exec("PRAGMA busy_timeout = 3000; PRAGMA synchronous = EXTRA");
  }

  exec(sql: string): void {
    explainingStorage(this.path, () => this.database.exec(sql));
  }

  run(sql: string, ...values: Bound[]): void {
    explainingStorage(this.path, () => this.prepared(sql).run(values));
  }

  all<Row>(sql: string, ...values: Bound[]): Row[] {
    return explainingStorage(this.path, () => this.prepared(sql).all(values) as Row[]);
  }

  pragma(name: "application_id" | "user_version" | "data_version"): number {
    return this.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  }

  /** `IMMEDIATE` shuts out other writers from the start. `DEFERRED` is for reading one consistent state. */
  transaction<Result>(mode: "IMMEDIATE" | "DEFERRED", work: () => Result): Result {
    this.exec(`BEGIN ${mode}`);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.database.inTransaction) this.exec("ROLLBACK");
    }
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
