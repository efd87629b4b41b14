import { FORMAT_VERSION, Migration, reshapingsSince } from "../formats/migrations/migration.js";
import type { MigrationProgress } from "../views/home.js";
import type { CampaignFile } from "./campaign-file.js";

const REPORT_EVERY = 2000;

/** Brings a file to the present format in one transaction, so that a kill at any point leaves the old one whole. */
export function migrate(file: CampaignFile, report: (progress: MigrationProgress) => void): void {
  const { sqlite, journal } = file;
  sqlite.transaction("IMMEDIATE", () => {
    // Another program may have got here first.
    if (file.format === FORMAT_VERSION) return;
    const settings = file.require("settings");
    const migration = new Migration(file.require("opening"), reshapingsSince(file.format));
    file.updateSchema();
    const total = journal.length;
    file.write("opening", migration.world);
    journal.rewrite((entry) => {
      const done = entry.position - 1;
      if (done % REPORT_EVERY === 0) report({ name: settings.name, done, total });
      return migration.entry(entry);
    });
    file.write("snapshot", { position: total, world: migration.world });
    file.write("pending", migration.pending(file.read("pending") ?? null));
    file.write("settings", migration.settings(settings));
    report({ name: settings.name, done: total, total });
  });
}
