import { newKey } from "./keys.js";
import type { Sqlite } from "./sqlite.js";

/** Pictures, apart from the world and its diffs. None is ever removed, since undo may bring its page back. */
export class ImageTable {
  constructor(private readonly sqlite: Sqlite) {}

  ids(): string[] {
    return this.sqlite.all<{ id: string }>("SELECT id FROM images ORDER BY id").map(({ id }) => id);
  }

  read(id: string): Uint8Array<ArrayBuffer> | undefined {
    return this.sqlite.blob("SELECT bytes FROM images WHERE id = ?", id);
  }

  /** Returns its id. Call it inside a transaction. */
  add(bytes: Uint8Array, id: string = newKey()): string {
    this.sqlite.run("INSERT INTO images VALUES (?, ?)", id, bytes);
    return id;
  }
}
