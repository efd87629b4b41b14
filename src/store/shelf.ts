import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";
import { within } from "../engine/errors.js";
import { findNamed } from "../engine/input/lookup.js";
import { idOf } from "../engine/words.js";
import { newWorld } from "../engine/world.js";
import { FORMAT_VERSION } from "../formats/migrations/migration.js";
import { clockReading } from "../games/common/time.js";
import { gameNamed } from "../games/index.js";
import type { CampaignSummary } from "../views/home.js";
import { DEFAULT_SETTINGS } from "../views/settings.js";
import { CampaignFile } from "./campaign-file.js";
import { Declined, explainingStorage } from "./errors.js";
import { migrate, type Progress } from "./migrate.js";
import { Session } from "./session.js";

export const EXTENSION = ".lychgate";

function homeFolder(): string {
  return resolve(process.env.LYCHGATE_HOME || envPaths("lychgate", { suffix: "" }).data);
}

/** The GM's campaigns: a folder of files. A campaign's id is its file's name, which renaming leaves alone. */
export class Shelf {
  private readonly sessions = new Map<string, Session>();

  constructor(
    readonly folder: string = homeFolder(),
    private readonly report: (progress: Progress) => void = () => {},
  ) {
    explainingStorage(folder, () => mkdirSync(folder, { recursive: true }));
  }

  /** Latest played first. A file that cannot be opened is listed with its problem. */
  list(): CampaignSummary[] {
    return this.ids()
      .map((id) => this.summaryOf(id))
      .sort((a, b) => b.modified - a.modified);
  }

  /** The id of the campaign that a person means by a name or an id. */
  find(name: string): string {
    if (this.ids().includes(name)) return name;
    const byPreference = this.list().sort((a, b) => Number(a.deleted) - Number(b.deleted));
    return findNamed(byPreference, name, "campaign", (each) => [each.name, each.id]).id;
  }

  openNamed(name: string): Session {
    return this.open(this.find(name));
  }

  open(id: string): Session {
    if (id !== basename(id) || !existsSync(this.pathOf(id)))
      throw new Declined("missing", "There is no such campaign.");
    const session = this.sessions.get(id) ?? new Session(this.fileOf(id));
    this.sessions.set(id, session);
    session.refresh();
    return session;
  }

  /** Makes a campaign and returns its id. If `fill` fails, no campaign is left behind. */
  create(name: string, game: string, fill?: (session: Session) => void): string {
    const opening = newWorld(within(["game"], () => gameNamed(game)).id);
    const id = this.freeId(name);
    try {
      const session = new Session(
        CampaignFile.create(this.pathOf(id), opening, { ...DEFAULT_SETTINGS, name }),
      );
      this.sessions.set(id, session);
      fill?.(session);
      return id;
    } catch (error) {
      this.destroy(id);
      throw error;
    }
  }

  /** Removes the file itself. Its backups stay. */
  destroy(id: string): void {
    this.sessions.get(id)?.file.sqlite.close();
    this.sessions.delete(id);
    rmSync(this.pathOf(id), { force: true });
  }

  close(): void {
    for (const session of this.sessions.values()) session.file.sqlite.close();
    this.sessions.clear();
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  backupsOf(id: string): string {
    return join(this.folder, "backups", basename(id));
  }

  freeId(name: string): string {
    const stem = idOf(name).slice(0, 40) || "campaign";
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      if (!existsSync(this.pathOf(id)) && !existsSync(this.backupsOf(id))) return id;
    }
  }

  /** Copies a campaign's file among its backups, and returns the copy's path. */
  keepCopy(id: string, file: CampaignFile, kind: string): string {
    const folder = this.backupsOf(id);
    const path = join(folder, `${new Date().toISOString().replace(/[:.]/g, "-")}-${kind}${EXTENSION}`);
    const unfinished = join(folder, "unfinished");
    explainingStorage(folder, () => {
      mkdirSync(folder, { recursive: true });
      rmSync(unfinished, { force: true });
      file.copyTo(unfinished);
      renameSync(unfinished, path);
    });
    return path;
  }

  private fileOf(id: string): CampaignFile {
    const file = CampaignFile.open(this.pathOf(id));
    if (file.format < FORMAT_VERSION) {
      this.keepCopy(id, file, `format-${file.format}`);
      migrate(file, this.report);
    }
    return file;
  }

  private ids(): string[] {
    return readdirSync(this.folder)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => basename(file, EXTENSION));
  }

  private summaryOf(id: string): CampaignSummary {
    const modified = statSync(this.pathOf(id)).mtimeMs;
    try {
      const { campaign, settings } = this.open(id);
      const party = campaign.characters.map(({ name }) => name);
      const { name, deleted } = settings;
      return {
        id,
        name,
        deleted,
        modified,
        game: campaign.rulebook.game.name,
        clock: clockReading(campaign),
        party,
      };
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      return {
        id,
        name: id,
        deleted: false,
        modified,
        game: "",
        clock: "",
        party: [],
        problem: error.message,
      };
    }
  }
}
