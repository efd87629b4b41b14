import type { JournalEntry } from "../engine/journal.js";
import type { Sqlite } from "./sqlite.js";

/** What can change about an entry. */
type Head = [position: number, standing: JournalEntry["standing"], secret: number];

/** What seldom does. */
type Body = Omit<JournalEntry, "position" | "standing" | "secret">;

const END = Number.MAX_SAFE_INTEGER;

/** In `mentions`, the events that belong to no one character. */
const EVERYONE = 0;

/** Every screen shows the latest entries after every action, so they are parsed once. */
const BODIES_KEPT = 250;

const LINES_AT_ONCE = 500;

/** The fields of a `Body`, as JSON. The columns are JSON already, so SQLite parses none. */
const BODY = `'"at":' || at || ',"step":' || step || ',"events":' || events || ',"changes":' || changes
  || coalesce(',"answers":' || answers, '') || iif(withholds, ',"withholds":true', '')
  || coalesce(',"told":' || told, '')`;

/**
 * The journal's entries in SQLite. Every query costs the same however long the campaign has run: a `+` before a
 * column keeps SQLite off that column's index, so that it reads in order of position and stops at the limit.
 */
export class JournalTable {
  private readonly bodies = new Map<number, Body>();

  constructor(private readonly sqlite: Sqlite) {}

  append(entry: JournalEntry, request: string | null): void {
    const { position, standing, secret, at, step, events, changes } = entry;
    // An entry that was rolled back may have had this position.
    this.bodies.delete(position);
    const json = [step, events, changes].map((value) => JSON.stringify(value));
    const row = [position, request, standing, Number(secret), at, ...json];
    this.sqlite.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...row);
    this.tell(entry);
  }

  /** Stores what is secret of an entry, and what the players have of it. */
  retell(entry: JournalEntry): void {
    this.bodies.delete(entry.position);
    this.sqlite.run("UPDATE entries SET secret = ? WHERE position = ?", Number(entry.secret), entry.position);
    this.tell(entry);
  }

  /** For when another program has written, or a transaction has failed. */
  forget(): void {
    this.bodies.clear();
  }

  private tell(entry: JournalEntry): void {
    const { position, withholds = false, answers, told } = entry;
    if (answers || told) {
      const json = [answers, told].map((value) => (value ? JSON.stringify(value) : null));
      this.sqlite.run(
        "INSERT OR REPLACE INTO tellings VALUES (?, ?, ?, ?)",
        position,
        Number(withholds),
        ...json,
      );
    }
    this.mention(entry);
  }

  get length(): number {
    return this.select("ORDER BY position DESC LIMIT 1")[0]?.position ?? 0;
  }

  /** For a migration: replaces each entry's step, events and changes, oldest first. */
  rewrite(change: (entry: JournalEntry) => JournalEntry): void {
    this.sqlite.run("DELETE FROM mentions");
    for (const old of this.after(0)) {
      const entry = change(old);
      const json = [entry.step, entry.events, entry.changes].map((value) => JSON.stringify(value));
      const sql = "UPDATE entries SET step = ?, events = ?, changes = ? WHERE position = ?";
      this.sqlite.run(sql, ...json, entry.position);
      this.mention(entry);
    }
    this.bodies.clear();
  }

  private mention({ position, events, told }: JournalEntry): void {
    const mentions = JSON.stringify(
      [...events, ...(told?.events ?? [])].map(({ who, kind }) => [who ?? EVERYONE, kind]),
    );
    this.sqlite.run(
      "INSERT OR IGNORE INTO mentions SELECT value ->> 0, ?, value ->> 1 FROM json_each(?)",
      position,
      mentions,
    );
  }

  setStanding(position: number, standing: JournalEntry["standing"]): void {
    this.sqlite.run("UPDATE entries SET standing = ? WHERE position = ?", standing, position);
  }

  /** A new action ends the chance to redo. */
  dropUndone(): void {
    this.sqlite.run("UPDATE entries SET standing = 'dropped' WHERE standing = 'undone'");
  }

  hasRequest(request: string): boolean {
    return this.sqlite.all("SELECT 1 FROM entries WHERE request = ?", request).length > 0;
  }

  at(position: number): JournalEntry | undefined {
    return this.select("WHERE position = ?", position)[0];
  }

  nextToUndo(): JournalEntry | undefined {
    return this.select("WHERE standing = 'done' ORDER BY position DESC LIMIT 1")[0];
  }

  nextToRedo(): JournalEntry | undefined {
    return this.select("WHERE standing = 'undone' ORDER BY position LIMIT 1")[0];
  }

  /** Every entry after a position, markers and undone ones too, oldest first. */
  after(position: number): Iterable<JournalEntry> {
    return this.paged(position, "WHERE position > ? ORDER BY position LIMIT 200");
  }

  /** The entries up to a position, each as a line of JSON. */
  lines(upTo: number, separator: string): string[] {
    const pages = Array.from({ length: Math.ceil(upTo / LINES_AT_ONCE) }, (_, page) => page * LINES_AT_ONCE);
    return pages.flatMap((after) =>
      this.sqlite
        .all<{ lines: string }>(
          `SELECT group_concat(line, ?) AS lines FROM (
             SELECT '{"position":' || position || ',"standing":"' || standing
               || '","secret":' || iif(secret, 'true', 'false') || ',' || ${BODY} || '}' AS line
             FROM entries LEFT JOIN tellings USING (position)
             WHERE position > ? AND position <= ? ORDER BY position
           )`,
          separator,
          after,
          Math.min(upTo, after + LINES_AT_ONCE),
        )
        .map(({ lines }) => lines),
    );
  }

  /** The entries that stand, newest first. */
  standing(before = END): Iterable<JournalEntry> {
    return this.paged(
      before,
      "WHERE position < ? AND +standing IN ('done', 'fixed') ORDER BY position DESC LIMIT 25",
    );
  }

  /** The open entries with an event of one of these kinds about a character, or about everyone. Newest first. */
  mentioning(who: number | null, kinds: readonly string[]): Iterable<JournalEntry> {
    // One kind may be rare, and is looked up. Of many, the latest entries will have some.
    const ofKind = kinds.length === 1 ? "kind = ? ->> 0" : "+kind IN (SELECT value FROM json_each(?))";
    return this.paged(
      END,
      `WHERE position IN (
         SELECT DISTINCT mentions.position FROM mentions CROSS JOIN entries USING (position)
         WHERE mentions.position < ? AND who = ? AND ${ofKind}
           AND secret = 0 AND +standing IN ('done', 'fixed')
         ORDER BY mentions.position DESC LIMIT 25
       ) ORDER BY position DESC`,
      who ?? EVERYONE,
      JSON.stringify(kinds),
    );
  }

  /** The position of the earliest unrevealed secret that changed anything. */
  firstSecret(): number | undefined {
    const [row] = this.sqlite.all<{ first: number | null }>(
      `SELECT min(position) AS first FROM (
         SELECT min(position) AS position FROM entries INDEXED BY secrets
         WHERE secret = 1 AND standing = 'done' AND changes != '[]'
         UNION ALL
         SELECT min(position) FROM tellings INDEXED BY withheld CROSS JOIN entries USING (position)
         WHERE withholds = 1 AND +standing = 'done'
       )`,
    );
    return row?.first ?? undefined;
  }

  /** The entries that stand, from a position on, oldest first. */
  standingSince(position: number): JournalEntry[] {
    if (position > END) return [];
    return [...this.after(position - 1)].filter(
      ({ standing }) => standing === "done" || standing === "fixed",
    );
  }

  private select(clause: string, ...values: (string | number)[]): JournalEntry[] {
    const heads = this.json<Head[]>(
      `SELECT json_group_array(json_array(position, standing, secret)) AS json
       FROM (SELECT position, standing, secret FROM entries ${clause})`,
      ...values,
    );
    this.readBodies(heads.map(([position]) => position));
    return heads.map(([position, standing, secret]) => ({
      position,
      standing,
      secret: secret === 1,
      ...(this.bodies.get(position) as Body),
    }));
  }

  private readBodies(positions: readonly number[]): void {
    if (this.bodies.size > BODIES_KEPT) this.bodies.clear();
    const unread = positions.filter((position) => !this.bodies.has(position));
    if (!unread.length) return;
    const bodies = this.json<Record<number, Body>>(
      `SELECT '{' || group_concat('"' || position || '":{' || ${BODY} || '}') || '}' AS json
       FROM entries LEFT JOIN tellings USING (position) WHERE position IN (SELECT value FROM json_each(?))`,
      JSON.stringify(unread),
    );
    for (const position of unread) this.bodies.set(position, bodies[position] as Body);
  }

  /** The driver is slow to hand over rows, so many come as one. */
  private json<Value>(sql: string, ...values: (string | number)[]): Value {
    const [{ json }] = this.sqlite.all(sql, ...values) as [{ json: string }];
    return JSON.parse(json);
  }

  /** Repeats a query whose first value is the position to go on from. */
  private *paged(from: number, clause: string, ...values: (string | number)[]): Iterable<JournalEntry> {
    for (let position: number | undefined = from; position !== undefined; ) {
      const page = this.select(clause, position, ...values);
      yield* page;
      position = page.at(-1)?.position;
    }
  }
}
