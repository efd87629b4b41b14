import type { Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Catalogue, Pool } from "./browser-disk.js";
import { inMemory } from "./wasm.js";

/** A journal, a new campaign, a backup, and one to spare. */
const SPARE_SLOTS = 4;
/** How long a tab that is closing, or has been taken over, is given to let go of its files. */
const TRIES = 40;
const BETWEEN_TRIES_MS = 250;

export function isHeldElsewhere(error: unknown): boolean {
  return /^(NoModificationAllowed|InvalidState)Error$/.test((error as Error).name);
}

async function patiently<Result>(attempt: () => Promise<Result>, tries = TRIES): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    if (!isHeldElsewhere(error) || !tries) throw error;
    await new Promise((resume) => setTimeout(resume, BETWEEN_TRIES_MS));
    return patiently(attempt, tries - 1);
  }
}

function catalogueIn(file: FileSystemSyncAccessHandle): Catalogue {
  const bytes = new Uint8Array(file.getSize());
  file.read(bytes, { at: 0 });
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return {};
  }
}

/**
 * SQLite tests the browser by making a file. In full storage that fails, and every campaign would be out of
 * reach just when it should be saved. So it is lent a file that exists.
 */
function lendForProbe(root: FileSystemDirectoryHandle, file: FileSystemFileHandle): void {
  const lent = {
    getDirectoryHandle: root.getDirectoryHandle.bind(root),
    getFileHandle: async () => file,
    async removeEntry() {},
  };
  Object.assign(navigator.storage, { getDirectory: async () => lent });
}

/** The browser's private file system, through SQLite's `opfs-sahpool`. Throws if the browser has none. */
export async function opfsPool(sqlite3: Sqlite3Static): Promise<Pool> {
  const root = await navigator.storage.getDirectory();
  const catalogueHandle = await root.getFileHandle("lychgate-dates.json", { create: true });
  lendForProbe(root, catalogueHandle);
  // Without `preserveOnInitFailure`, SQLite answers a failure to start by deleting every file.
  const options = { name: "lychgate", preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true };
  const pool = await patiently(() => sqlite3.installOpfsSAHPoolVfs(options));
  const catalogueFile = await catalogueHandle.createSyncAccessHandle();
  const catalogue = catalogueIn(catalogueFile);
  // The pool reads a name as the path of an address.
  const pathOf = (name: string): string => `/${encodeURIComponent(name)}`;
  const names = (): string[] => pool.getFileNames().map((path) => decodeURIComponent(path.slice(1)));
  return {
    names,
    catalogue,
    open: (name) => new pool.OpfsSAHPoolDb(pathOf(name)),
    read: (name) => pool.exportFile(pathOf(name)) as unknown as Uint8Array,
    write(name, bytes) {
      try {
        // The name is written last, so a tab that is killed before then has made no file.
        pool.importDb(pathOf(name), bytes);
      } catch (error) {
        // What was written stays in the slot, and would turn up in the next file to take it.
        const blank = inMemory(sqlite3).exec("PRAGMA user_version = 0");
        pool.importDb(pathOf(name), sqlite3.capi.sqlite3_js_db_export(blank));
        pool.unlink(pathOf(name));
        blank.close();
        throw error;
      }
    },
    remove: (name) => void pool.unlink(pathOf(name)),
    keepCatalogue() {
      try {
        catalogueFile.truncate(
          catalogueFile.write(new TextEncoder().encode(JSON.stringify(catalogue)), { at: 0 }),
        );
      } catch {
        // The action is committed, and must not be reported as having failed.
      }
    },
    async makeRoom() {
      // Listing them may migrate every campaign, and each takes a backup first.
      const campaigns = names().filter((name) => !name.includes("/")).length;
      // With no room for a slot, reading still works, and a write says that storage is full.
      await pool.reserveMinimumCapacity(pool.getFileCount() + campaigns + SPARE_SLOTS).catch(() => {});
    },
  };
}
