import { BadInput } from "../engine/errors.js";
import { type Archive, archiveJson, BETWEEN_ENTRIES } from "../formats/archive.js";
import { gmView } from "../views/gm.js";
import { DEFAULT_SETTINGS } from "../views/settings.js";
import { CampaignFile } from "./campaign-file.js";
import { nameBeside } from "./copies.js";
import { Declined } from "./errors.js";
import { Session } from "./session.js";
import type { Shelf } from "./shelf.js";
import { Sqlite } from "./sqlite.js";

/** Everything in a campaign but its access links. */
export function exportCampaign({ file, settings, pending, world, position }: Session): string {
  const lines = file.journal.lines(position, BETWEEN_ENTRIES);
  const images = file.images.ids().map((id) => [id, file.images.read(id) as Uint8Array] as const);
  return archiveJson({ settings, opening: file.require("opening"), pending, images }, world, lines);
}

/** Makes a new campaign, beside any of the same name, and returns its id. */
export function importCampaign(
  shelf: Shelf,
  { settings, opening, entries, pending, images = [] }: Archive,
): string {
  const name = nameBeside(shelf, settings.name);
  return shelf.add(Sqlite.draft(shelf.disk, name), (draft) => {
    try {
      const file = CampaignFile.create(draft, opening, {
        ...DEFAULT_SETTINGS,
        ...settings,
        name,
        deleted: false,
      });
      draft.transaction("IMMEDIATE", () => {
        for (const entry of entries) file.journal.append(entry, null);
        for (const [id, bytes] of images) file.images.add(bytes, id);
        file.write("pending", pending);
      });
      const session = new Session(file);
      // Drawing the screen reads every part, timer and recent event, so a file that names unknown ones fails here.
      gmView(session);
      file.write("snapshot", { position: session.position, world: session.world });
      return settings.name;
    } catch (error) {
      if (error instanceof Declined) throw error;
      throw new BadInput(
        "This looks like an exported campaign, but its entries do not add up to one that can be played.",
      );
    }
  });
}
