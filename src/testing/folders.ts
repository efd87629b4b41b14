import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BrowserDisk } from "../hosts/browser/browser-disk.js";
import { memoryPool } from "../hosts/browser/memory-pool.js";
import { Folder } from "../hosts/node/folder.js";
import { Shelf } from "../store/shelf.js";

/** The store's tests run twice: on libsql, and on the site's SQLite in wasm. See vitest.config.ts. */
const ON_WASM = process.env.DRIVER === "wasm";

const sqlite3 = ON_WASM && (await (await import("@sqlite.org/sqlite-wasm")).default());

/** For drafts, which are in memory on either driver. */
export const ANY_DISK = ON_WASM ? new BrowserDisk(sqlite3, memoryPool(sqlite3)) : new Folder(tmpdir());

/** An empty folder that lasts as long as the test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lychgate-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function tempDisk() {
  return ON_WASM ? new BrowserDisk(sqlite3, memoryPool(sqlite3)) : new Folder(tempFolder());
}

/** An empty shelf, or another program's view of a disk or a folder. */
export function tempShelf(disk = tempDisk()) {
  const shelf = new Shelf(typeof disk === "string" ? new Folder(disk) : disk);
  onTestFinished(() => shelf.close());
  return shelf;
}
