import { gmView } from "../views/gm.js";
import type { GoneCampaign } from "../views/home.js";
import { CampaignFile } from "./campaign-file.js";
import { orNone } from "./disk.js";
import { Declined, explainingDamage } from "./errors.js";
import { migrate } from "./migrate.js";
import { Session } from "./session.js";
import type { Shelf } from "./shelf.js";
import { Sqlite } from "./sqlite.js";

export const LARGEST_CAMPAIGN_MB = 2000;

export function isCampaignFile(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 16)) === "SQLite format 3\0";
}

/** The campaign as a `.lychgate` file, for the GM to keep. */
export function saveToFile({ file, position }: Session): Uint8Array<ArrayBuffer> {
  const bytes = file.sqlite.bytes();
  try {
    file.noteSaved(position);
  } catch (error) {
    // Full storage is when the file is most wanted.
    if (!(error instanceof Declined)) throw error;
  }
  return bytes;
}

/** The name of the campaign in a `.lychgate` file. */
export function nameInFile(shelf: Shelf, path: string, bytes: Uint8Array): string {
  const draft = Sqlite.draft(shelf.disk, path, bytes);
  try {
    return explainingDamage(path, () => CampaignFile.open(draft).require("settings").name);
  } finally {
    draft.close();
  }
}

/** Opens a `.lychgate` file as a new campaign, and returns its id. */
export function openFromFile(shelf: Shelf, path: string, bytes: Uint8Array, name?: string): string {
  return addCopy(shelf, path, bytes, (session) => {
    session.file.noteSaved(session.position);
    return nameBeside(shelf, name ?? session.settings.name);
  });
}

/** Restores a backup beside the campaign, so that nothing is overwritten, and returns the copy's id. */
export function restoreBackup(shelf: Shelf, id: string, file: string): string {
  return addCopy(shelf, file, shelf.backups.read(id, file), ({ settings }) => `${settings.name} (restored)`);
}

/** The campaigns of which only backups remain. */
export function goneCampaigns(shelf: Shelf, present: readonly { readonly id: string }[]): GoneCampaign[] {
  const hasBackups = (id: string): boolean => orNone(() => shelf.backups.of(id)).length > 0;
  return shelf.backups
    .campaigns()
    .filter((id) => !present.some((each) => each.id === id) && hasBackups(id))
    .map((id) => ({ id, name: shelf.backups.nameOf(id) }));
}

/** A name for a campaign that arrives beside the others. */
export function nameBeside(shelf: Shelf, name: string): string {
  return shelf.list().some((each) => each.name === name && !each.deleted) ? `${name} (imported)` : name;
}

function addCopy(
  shelf: Shelf,
  path: string,
  bytes: Uint8Array,
  nameFor: (session: Session) => string,
): string {
  return shelf.add(Sqlite.draft(shelf.disk, path, bytes), (draft) =>
    explainingDamage(path, () => {
      const file = CampaignFile.open(draft);
      migrate(file, shelf.report);
      const session = new Session(file);
      // Drawing the screen reads every part, timer and recent event.
      gmView(session);
      const name = nameFor(session);
      session.configure({ name, deleted: false });
      // A link that was revoked since the copy was made must not come back to life.
      session.relink(() => []);
      for (const flag of ["revoked", "paused"] as const) session.file.write(flag, false);
      return name;
    }),
  );
}
