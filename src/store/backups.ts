import type { Backup } from "../views/home.js";
import { CampaignFile, EXTENSION } from "./campaign-file.js";
import { type Disk, orNone } from "./disk.js";
import { Declined, explainingStorage } from "./errors.js";
import { newKey } from "./keys.js";
import { Sqlite } from "./sqlite.js";

const FOLDER = "backups";
const AUTOMATIC_EVERY_MS = 20 * 60 * 1000;
const AUTOMATIC_KEPT = 12;
/** A campaign with many pictures keeps fewer, though always the last two. */
const AUTOMATIC_BYTES = 1024 ** 3;

/** Copies of campaigns, in a folder for each. They outlast the campaign. */
export class Backups {
  constructor(private readonly disk: Disk) {}

  /** The ids that have a folder. */
  campaigns(): string[] {
    return orNone(() => this.disk.list(FOLDER));
  }

  /** Newest first. */
  of(id: string): Backup[] {
    const folder = folderOf(id);
    return explainingStorage(this.disk.pathOf(folder), () =>
      this.disk
        .list(folder)
        .filter((file) => file.endsWith(EXTENSION))
        .map((file) => ({
          file,
          taken: this.disk.factsOf(`${folder}/${file}`)?.modified ?? 0,
          automatic: file.endsWith(`automatic${EXTENSION}`),
        })),
    ).sort((a, b) => b.taken - a.taken || b.file.localeCompare(a.file));
  }

  /** What the campaign was called in its newest backup, or its id if that cannot be read. */
  nameOf(id: string): string {
    let sqlite: Sqlite | undefined;
    try {
      const [newest] = this.of(id);
      sqlite = newest && Sqlite.open(this.disk, `${folderOf(id)}/${newest.file}`);
      return sqlite ? CampaignFile.open(sqlite).require("settings").name : id;
    } catch {
      return id;
    } finally {
      sqlite?.close();
    }
  }

  /** Returns the backup's name on the disk. */
  take(id: string, file: CampaignFile, kind = "manual"): string {
    // Two programs may take one in the same millisecond.
    const stem = `${new Date().toISOString().replace(/[:.]/g, "-")}-${newKey().slice(0, 4)}-${kind}`;
    const name = `${folderOf(id)}/${stem}${EXTENSION}`;
    file.sqlite.saveAs(this.disk, name);
    return name;
  }

  /** Takes an automatic backup if the last is old enough, and drops the oldest. Others are never dropped. */
  takeIfDue(id: string, file: CampaignFile, now: number = Date.now()): void {
    const automatic = this.of(id).filter((backup) => backup.automatic);
    // One may be dated in the future, by a clock that was wrong.
    if (automatic.some(({ taken }) => Math.abs(now - taken) < AUTOMATIC_EVERY_MS)) return;
    const size = this.disk.factsOf(this.take(id, file, "automatic"))?.size ?? 0;
    const kept = Math.max(2, Math.min(AUTOMATIC_KEPT, Math.floor(AUTOMATIC_BYTES / size)));
    this.drop(id, automatic.slice(kept - 1));
  }

  read(id: string, file: string): Uint8Array {
    if (!this.of(id).some((backup) => backup.file === file))
      throw new Declined("missing", "There is no such backup.");
    const name = `${folderOf(id)}/${file}`;
    return explainingStorage(this.disk.pathOf(name), () => this.disk.read(name));
  }

  async dropAll(id: string): Promise<void> {
    await this.disk.letGo();
    this.drop(id, this.of(id));
  }

  private drop(id: string, backups: readonly Backup[]): void {
    for (const name of backups.map(({ file }) => `${folderOf(id)}/${file}`))
      explainingStorage(this.disk.pathOf(name), () => this.disk.remove(name));
  }
}

function folderOf(id: string): string {
  if (/^\.{0,2}$|[/\\\0]/.test(id)) throw new Declined("missing", "There is no such campaign.");
  return `${FOLDER}/${id}`;
}
