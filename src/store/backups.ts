import { copyFileSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Backup } from "../views/home.js";
import { Declined, explainingStorage } from "./errors.js";
import { EXTENSION, type Shelf } from "./shelf.js";

const AUTOMATIC_EVERY_MS = 20 * 60 * 1000;
const AUTOMATIC_KEPT = 12;

/** Newest first. */
export function listBackups(shelf: Shelf, id: string): Backup[] {
  const folder = shelf.backupsOf(id);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(EXTENSION))
    .map((file) => ({
      file,
      taken: statSync(join(folder, file)).mtimeMs,
      automatic: file.includes("automatic"),
    }))
    .sort((a, b) => b.taken - a.taken);
}

/** Returns the backup's path. */
export function backUp(shelf: Shelf, id: string, kind: "manual" | "automatic" = "manual"): string {
  return shelf.keepCopy(id, shelf.open(id).file, kind);
}

/** Takes an automatic backup if the last is old enough, and drops the oldest. Manual ones are never dropped. */
export function backUpIfDue(shelf: Shelf, id: string, now: number = Date.now()): void {
  const automatic = listBackups(shelf, id).filter((backup) => backup.automatic);
  if (automatic[0] && now - automatic[0].taken < AUTOMATIC_EVERY_MS) return;
  backUp(shelf, id, "automatic");
  for (const { file } of automatic.slice(AUTOMATIC_KEPT - 1)) rmSync(join(shelf.backupsOf(id), file));
}

/** Restores a backup beside the campaign, so that nothing is overwritten, and returns the copy's id. */
export function restoreBackup(shelf: Shelf, id: string, file: string): string {
  if (!listBackups(shelf, id).some((backup) => backup.file === file)) {
    throw new Declined("missing", "There is no such backup.");
  }
  const copy = shelf.freeId(`${id} restored`);
  try {
    explainingStorage(shelf.folder, () => copyFileSync(join(shelf.backupsOf(id), file), shelf.pathOf(copy)));
    const session = shelf.open(copy);
    session.configure({ name: `${session.settings.name} (restored)`, deleted: false });
    // A link that was revoked since the backup must not come back to life.
    session.relink(() => []);
    return copy;
  } catch (error) {
    shelf.destroy(copy);
    throw error;
  }
}
