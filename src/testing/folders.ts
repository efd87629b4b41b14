import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Shelf } from "../store/shelf.js";

/** An empty folder that lasts as long as the test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lychgate-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempShelf(folder = tempFolder()) {
  const shelf = new Shelf(folder);
  onTestFinished(() => shelf.close());
  return shelf;
}
