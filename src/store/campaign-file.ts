import type { Change } from "../engine/changes.js";
import type { Pending } from "../engine/journal.js";
import type { World } from "../engine/world.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import type { LastSaved } from "../views/home.js";
import type { Settings } from "../views/settings.js";
import { Declined } from "./errors.js";
import { ImageTable } from "./image-table.js";
import { JournalTable } from "./journal-table.js";
import type { Sqlite } from "./sqlite.js";

export const EXTENSION = ".lychgate";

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
  CREATE TABLE IF NOT EXISTS tellings (
    position INTEGER PRIMARY KEY,
    withholds INTEGER NOT NULL,
    answers TEXT,
    told TEXT
  ) STRICT;
  CREATE INDEX IF NOT EXISTS withheld ON tellings (position) WHERE withholds = 1;
  CREATE TABLE IF NOT EXISTS images (id TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS mentions (
    who INTEGER NOT NULL,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (who, position, kind)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS by_kind ON mentions (kind, who, position);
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
  /** The pause card is up. Nothing says who raised it, or when. */
  paused: boolean;
  /** The GM has revoked a link. */
  revoked: boolean;
  /** When it was last saved as a file of the GM's own. */
  saved: { readonly at: number; readonly position: number };
  /** One more than the highest id that has been given, undone actions included. */
  unissuedId: number;
  /** Only a cache: what turns the world at this position into the players' version. */
  known: { readonly position: number; readonly changes: readonly Change[] };
  /** Only a cache: the entries give the same world. */
  snapshot: { readonly position: number; readonly world: World };
}

/** One campaign in one SQLite file. */
export class CampaignFile {
  journal: JournalTable;
  readonly images: ImageTable;
  private formatSeen = 1;

  private constructor(readonly sqlite: Sqlite) {
    this.journal = new JournalTable(sqlite);
    this.images = new ImageTable(sqlite);
    sqlite.onReopened = () => {
      // It remembers what it has read.
      this.journal = new JournalTable(sqlite);
      this.checkFormat();
    };
  }

  static create(sqlite: Sqlite, opening: World, settings: Settings): CampaignFile {
    const file = new CampaignFile(sqlite);
    file.sqlite.transaction("IMMEDIATE", () => {
      file.updateSchema();
      file.write("opening", opening);
      file.write("settings", settings);
    });
    return file;
  }

  /** It may be of an older format. */
  static open(sqlite: Sqlite): CampaignFile {
    const file = new CampaignFile(sqlite);
    file.checkFormat();
    return file;
  }

  get format(): number {
    return this.sqlite.pragma("user_version");
  }

  updateSchema(): void {
    this.sqlite.exec(SCHEMA);
    this.formatSeen = FORMAT_VERSION;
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

  lastSaved(position: number): LastSaved | undefined {
    const saved = this.read("saved");
    return saved && { at: saved.at, isCurrent: saved.position === position };
  }

  noteSaved(position: number): void {
    this.sqlite.transaction("IMMEDIATE", () => this.write("saved", { at: Date.now(), position }));
  }

  private checkFormat(): void {
    const { sqlite, format } = this;
    const refuse = (cause: string): never => {
      throw new Declined("storage", `Cannot use ${sqlite.path}: ${cause}. Nothing was changed.`);
    };
    if (!sqlite.pragma("page_count"))
      refuse("it is empty, and not a Lychgate campaign. Restore one of its backups");
    if (sqlite.pragma("application_id") !== APPLICATION_ID) refuse("it is not a Lychgate campaign");
    if (format > FORMAT_VERSION)
      refuse(`a newer Lychgate saved it, in format ${format}. Update Lychgate to open it`);
    if (format < this.formatSeen) refuse("an older file has just taken its place. Try again");
    this.formatSeen = format;
  }
}
