import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { newKey } from "../../store/keys.js";
import type { Pool } from "./browser-disk.js";
import { inMemory } from "./wasm.js";

/** For a browser that has no storage: a pool that lasts as long as the page. */
export function memoryPool(sqlite3: Sqlite3Static): Pool {
  // A database of the `memdb` VFS lives for as long as one connection to it is open.
  const kept = new Map<string, Database>();
  const named = (name: string): Database => kept.get(name) as Database;
  return {
    names: () => [...kept.keys()],
    open: (name) => new sqlite3.oo1.DB(named(name).filename),
    read: (name) => sqlite3.capi.sqlite3_js_db_export(named(name)),
    write(name, bytes) {
      const [source, copy] = [inMemory(sqlite3, bytes), new sqlite3.oo1.DB(`file:/${newKey()}?vfs=memdb`)];
      source.exec("VACUUM INTO ?", { bind: copy.filename }).close();
      kept.set(name, copy);
    },
    remove(name) {
      kept.get(name)?.close();
      kept.delete(name);
    },
    catalogue: {},
    keepCatalogue() {},
    async makeRoom() {},
  };
}
