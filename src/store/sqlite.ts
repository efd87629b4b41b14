import type { Bound, Connection, Disk } from "./disk.js";
import { Declined, explainingStorage } from "./errors.js";

interface Source {
  connect(): Connection;
  stamp(): string | undefined;
}

/** All that Lychgate asks of SQLite, on any driver, with its complaints in plain words. */
export class Sqlite {
  /** Called when the file has been opened again. It throws if what is there now will not do. */
  onReopened = (): void => {};
  private connection: Connection;
  private stamp: string | undefined;
  private reopenings = 0;

  private constructor(
    readonly path: string,
    private readonly source: Source,
  ) {
    this.stamp = source.stamp();
    this.connection = this.connected();
  }

  static open(disk: Disk, name: string): Sqlite {
    return new Sqlite(disk.pathOf(name), {
      connect: () => disk.connect(name),
      stamp: () => disk.factsOf(name)?.stamp,
    });
  }

  /** See `Disk.draft`. A complaint calls it `path`. */
  static draft(disk: Disk, path: string, bytes?: Uint8Array): Sqlite {
    return new Sqlite(path, { connect: () => disk.draft(bytes), stamp: () => "" });
  }

  /** Differs once anyone else has changed the database. */
  get version(): string {
    if (!this.connection.inTransaction) this.followFile();
    return `${this.reopenings} ${this.pragma("data_version")}`;
  }

  exec(sql: string): void {
    this.using((connection) => connection.exec(sql));
  }

  run(sql: string, ...values: Bound[]): void {
    this.using((connection) => connection.run(sql, values));
  }

  all<Row>(sql: string, ...values: Bound[]): Row[] {
    return this.using((connection) => connection.all(sql, values) as Row[]);
  }

  /** The one BLOB that a query selects. */
  blob(sql: string, ...values: Bound[]): Uint8Array<ArrayBuffer> | undefined {
    const [bytes] = Object.values(this.all<Record<string, ArrayBuffer>>(sql, ...values)[0] ?? {});
    return bytes && new Uint8Array(bytes);
  }

  pragma(name: "application_id" | "user_version" | "data_version" | "page_count"): number {
    return this.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  }

  /** `IMMEDIATE` shuts out other writers from the start. `DEFERRED` is for reading one consistent state. */
  transaction<Result>(mode: "IMMEDIATE" | "DEFERRED", work: () => Result): Result {
    this.followFile();
    this.exec(`BEGIN ${mode}`);
    try {
      const result = work();
      this.exec("COMMIT");
      if (mode === "IMMEDIATE") this.stamp = this.source.stamp();
      return result;
    } finally {
      if (this.connection.inTransaction) this.exec("ROLLBACK");
    }
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.using((connection) => connection.bytes());
  }

  saveAs(disk: Disk, name: string): void {
    explainingStorage(disk.pathOf(name), () => this.connection.saveAs(name));
  }

  close(): void {
    this.connection.close();
  }

  /** A sync folder may put another file in this one's place. SQLite would not notice, and would write over it. */
  private followFile(): void {
    const stamp = this.source.stamp();
    if (stamp === this.stamp) return;
    if (stamp === undefined) throw new Declined("missing", `${this.path} has been moved or removed.`);
    const stale = this.connection;
    this.connection = this.connected();
    this.reopenings++;
    stale.close();
    this.onReopened();
    this.stamp = stamp;
  }

  private connected(): Connection {
    return explainingStorage(this.path, this.source.connect);
  }

  private using<Result>(work: (connection: Connection) => Result): Result {
    return explainingStorage(this.path, () => work(this.connection));
  }
}
