import { within } from "../engine/errors.js";
import { findNamed } from "../engine/input/lookup.js";
import { newWorld } from "../engine/world.js";
import { fileStem } from "../formats/exported-file.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import { clockReading } from "../games/common/time.js";
import { gameNamed } from "../games/index.js";
import type { CampaignSummary, MigrationProgress } from "../views/home.js";
import { DEFAULT_SETTINGS } from "../views/settings.js";
import { Backups } from "./backups.js";
import { CampaignFile, EXTENSION } from "./campaign-file.js";
import { type Disk, orNone } from "./disk.js";
import { Declined, explainingDamage, explainingStorage } from "./errors.js";
import { migrate } from "./migrate.js";
import { Session } from "./session.js";
import { Sqlite } from "./sqlite.js";

/** A campaign that cannot be opened or written to cannot note that it is in the bin, so its file is moved here. */
const BIN = "bin/";
/** Windows will not make a file or a folder of such a name. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** The GM's campaigns: a folder of files. A campaign's id is its file's name, which renaming leaves alone. */
export class Shelf {
  readonly backups: Backups;
  private readonly sessions = new Map<string, Session>();

  constructor(
    readonly disk: Disk,
    readonly report: (progress: MigrationProgress) => void = () => {},
  ) {
    this.backups = new Backups(disk);
  }

  get folder(): string {
    return this.disk.pathOf("");
  }

  pathOf(id: string): string {
    return this.disk.pathOf(id + EXTENSION);
  }

  /** Latest played first. A file that cannot be opened is listed with its problem. */
  list(): CampaignSummary[] {
    return [
      ...this.idsIn("").map((id) => this.summaryOf(id)),
      ...this.binnedIds().map((id) => ({ ...unopened(id, "It could not be used."), deleted: true })),
    ].sort((a, b) => b.modified - a.modified);
  }

  /** The id of the campaign that a person means by a name or an id. */
  find(name: string): string {
    if (this.has(name)) return name;
    const byPreference = this.list().sort((a, b) => Number(a.deleted) - Number(b.deleted));
    return findNamed(byPreference, name, "campaign", (each) => [each.name, each.id]).id;
  }

  openNamed(name: string): Session {
    return this.open(this.find(name));
  }

  open(id: string): Session {
    const kept = this.sessions.get(id);
    try {
      kept?.refresh();
      if (kept) return kept;
    } catch {
      // What is there now may be gone, damaged, or of an older format. Opening it afresh tells which.
      this.shut(id);
    }
    if (!this.has(id)) throw new Declined("missing", "There is no such campaign.");
    const sqlite = Sqlite.open(this.disk, id + EXTENSION);
    try {
      const session = explainingDamage(
        sqlite.path,
        () => new Session(this.upToDate(id, CampaignFile.open(sqlite))),
      );
      this.sessions.set(id, session);
      return session;
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** Makes a campaign and returns its id. */
  create(name: string, game: string, fill?: (session: Session) => void): string {
    const opening = newWorld(within(["game"], () => gameNamed(game)).id);
    return this.add(Sqlite.draft(this.disk, name), (draft) => {
      const session = new Session(CampaignFile.create(draft, opening, { ...DEFAULT_SETTINGS, name }));
      fill?.(session);
      return name;
    });
  }

  /**
   * Every campaign comes here: made whole in a draft by `finish`, which returns its name, and only then saved.
   * So a failure or a kill leaves nothing on the shelf. Returns its id.
   */
  add(draft: Sqlite, finish: (draft: Sqlite) => string): string {
    try {
      return this.save(draft, finish(draft));
    } finally {
      draft.close();
    }
  }

  /** Returns the backup's path. */
  backUp(id: string): string {
    return this.disk.pathOf(this.backups.take(id, this.open(id).file));
  }

  /** Puts a campaign in the bin, or brings it back, whether or not it can be used. */
  async setBinned(id: string, deleted: boolean): Promise<void> {
    const [shelved, binned] = [id + EXTENSION, BIN + id + EXTENSION];
    if (this.binnedIds().includes(id) && !this.has(id)) {
      if (!deleted) await this.onceShut(id, () => this.disk.move(binned, shelved));
    } else if (!deleted || !this.has(id)) this.open(id).configure({ deleted });
    else if (!this.notesBinning(id)) await this.onceShut(id, () => this.disk.move(shelved, binned));
  }

  /** Removes the file of a campaign that is in the bin. Its backups stay. */
  async destroy(id: string): Promise<void> {
    const folder = this.binnedIds().includes(id) ? BIN : "";
    if (!folder && !(this.has(id) && this.summaryOf(id).deleted))
      throw new Declined("refused", "Only a campaign that is in the bin can be destroyed.");
    await this.onceShut(id, () => this.disk.remove(folder + id + EXTENSION));
  }

  close(): void {
    for (const id of this.sessions.keys()) this.shut(id);
  }

  private save(draft: Sqlite, name: string): string {
    const id = this.freeId(name);
    try {
      draft.saveAs(this.disk, id + EXTENSION);
      return id;
    } catch (error) {
      // Another program may have taken the id while the file was written.
      if (this.has(id)) return this.save(draft, name);
      throw error;
    }
  }

  private notesBinning(id: string): boolean {
    if (this.summaryOf(id).problem) return false;
    try {
      this.open(id).configure({ deleted: true });
      return true;
    } catch (error) {
      // The way out of full storage is through the bin.
      if (error instanceof Declined) return false;
      throw error;
    }
  }

  private shut(id: string): void {
    this.sessions.get(id)?.file.sqlite.close();
    this.sessions.delete(id);
  }

  private async onceShut(id: string, work: () => void): Promise<void> {
    this.shut(id);
    await this.disk.letGo();
    explainingStorage(this.pathOf(id), work);
  }

  private upToDate(id: string, file: CampaignFile): CampaignFile {
    if (file.format === FORMAT_VERSION) return file;
    const backup = this.backups.take(id, file, `format-${file.format}`);
    try {
      migrate(file, this.report);
      return file;
    } catch (error) {
      // The file is as it was, and each try would leave another copy of it.
      this.disk.remove(backup);
      throw error;
    }
  }

  private has(id: string): boolean {
    return this.idsIn("").includes(id);
  }

  private binnedIds(): string[] {
    return orNone(() => this.idsIn(BIN));
  }

  private idsIn(folder: string): string[] {
    return explainingStorage(this.folder, () => this.disk.list(folder))
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => file.slice(0, -EXTENSION.length));
  }

  private freeId(name: string): string {
    const stem = [...fileStem(name, "campaign")].slice(0, 40).join("");
    const taken = new Set(
      [...this.idsIn(""), ...this.binnedIds(), ...this.backups.campaigns()].map((id) => id.toLowerCase()),
    );
    let id = stem;
    for (let count = 2; taken.has(id) || DEVICE.test(id); count++) id = `${stem}-${count}`;
    return id;
  }

  private summaryOf(id: string): CampaignSummary {
    let modified = 0;
    try {
      return explainingDamage(this.pathOf(id), () => {
        modified = this.disk.factsOf(id + EXTENSION)?.modified ?? 0;
        const { campaign, settings, file, position } = this.open(id);
        return {
          id,
          name: settings.name,
          deleted: settings.deleted,
          modified,
          game: campaign.rulebook.game.name,
          clock: clockReading(campaign),
          party: campaign.characters.map(({ name }) => name),
          saved: file.lastSaved(position),
        };
      });
    } catch (error) {
      return { ...unopened(id, (error as Error).message), modified };
    }
  }
}

function unopened(id: string, problem: string): CampaignSummary {
  return { id, name: id, deleted: false, modified: 0, game: "", clock: "", party: [], problem };
}
