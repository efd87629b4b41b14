import type { Pending } from "../engine/journal.js";
import type { World } from "../engine/world.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import type { Settings } from "../views/settings.js";
import { Declined } from "./errors.js";
import { JournalTable } from "./journal-table.js";
import { Sqlite } from "./sqlite.js";

/** "LYCH". */
const APPLICATION_ID = 0x4c594348;

/** It is run on an older file too, which gains whatever it lacks. */
const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS entries (
    position INTEGER PRIMARY KEY,
    request TEXT UNIQUE,
    standing TEXT NOT NULL,
    secret INTEGER NOT NULL,
    at INTEGER NOT NULL,
    step TEXT NOT NULL,
    events TEXT NOT NULL,
    changes TEXT NOT NULL
  ) STRICT;
  CREATE INDEX IF NOT EXISTS by_standing ON entries (standing, position);
  CREATE INDEX IF NOT EXISTS secrets ON entries (position)
    WHERE secret = 1 AND standing = 'done' AND changes != '[]';
  CREATE TABLE IF NOT EXISTS mentions (
    who INTEGER NOT NULL,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (who, position, kind)
  ) STRICT, WITHOUT ROWID;
`;

/** A way in for one player, or with `who` null for the shared screen. */
export interface Link {
  readonly key: string;
  readonly who: number | null;
}

interface Meta {
  /** The world before the first entry. */
  opening: World;
  settings: Settings;
  pending: Pending | null;
  links: readonly Link[];
  /** Only a cache: the entries give the same world. */
  snapshot: { readonly position: number; readonly world: World };
}

/** One campaign in one SQLite file. */
export class CampaignFile {
  readonly journal: JournalTable;

  private constructor(readonly sqlite: Sqlite) {
    this.journal = new JournalTable(sqlite);
  }

  static create(path: string, opening: World, settings: Settings): CampaignFile {
    const file = new CampaignFile(new Sqlite(path));
    file.sqlite.transaction("IMMEDIATE", () => {
      file.updateSchema();
      file.write("opening", opening);
      file.write("settings", settings);
    });
    return file;
  }

  /** The file must exist: SQLite would make an empty one. It may be of an older format. */
  static open(path: string): CampaignFile {
    const sqlite = new Sqlite(path);
    const [id, version] = [sqlite.pragma("application_id"), sqlite.pragma("user_version")];
    if (id === APPLICATION_ID && version <= FORMAT_VERSION) return new CampaignFile(sqlite);
    sqlite.close();
    const cause =
      id === APPLICATION_ID
        ? `a newer Lychgate saved it, in format ${version}. Update Lychgate to open it`
        : "it is not a Lychgate campaign";
    throw new Declined("storage", `Cannot use ${path}: ${cause}. Nothing was changed.`);
  }

  get format(): number {
    return this.sqlite.pragma("user_version");
  }

  updateSchema(): void {
    this.sqlite.exec(SCHEMA);
  }

  read<Key extends keyof Meta>(key: Key): Meta[Key] | undefined {
    const [row] = this.sqlite.all<{ value: string }>("SELECT value FROM meta WHERE key = ?", key);
    return row && JSON.parse(row.value);
  }

  /** For what every campaign has from the moment it is made. */
  require<Key extends "opening" | "settings">(key: Key): Meta[Key] {
    const value = this.read(key);
    if (value) return value;
    throw new Declined(
      "storage",
      `Cannot use ${this.sqlite.path}: it is damaged. Restore one of its backups.`,
    );
  }

  write<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    this.sqlite.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, JSON.stringify(value));
  }

  copyTo(path: string): void {
    this.sqlite.run("VACUUM INTO ?", path);
  }
}
