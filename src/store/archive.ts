import { applyChanges } from "../engine/changes.js";
import { BadInput } from "../engine/errors.js";
import { type Archive, archiveJson, BETWEEN_ENTRIES } from "../formats/archive.js";
import { gmView } from "../views/gm.js";
import { DEFAULT_SETTINGS } from "../views/settings.js";
import { CampaignFile } from "./campaign-file.js";
import { nameBeside } from "./copies.js";
import { Declined } from "./errors.js";
import { KnownWorlds } from "./known-worlds.js";
import { Session } from "./session.js";
import type { Shelf } from "./shelf.js";
import { Sqlite } from "./sqlite.js";
import { atOnce, type Work } from "./turns.js";

/** Everything in a campaign but its access links. */
export function exportCampaign({ file, settings, pending, world, position }: Session): string {
  const lines = file.journal.lines(position, BETWEEN_ENTRIES);
  const images = file.images.ids().map((id) => [id, file.images.read(id) as Uint8Array] as const);
  return archiveJson({ settings, opening: file.require("opening"), pending, images }, world, lines);
}

/** Makes a new campaign, beside any of the same name, and returns its id. */
export function importCampaign(shelf: Shelf, archive: Archive): string {
  return atOnce(importing(shelf, archive));
}

export function* importing(shelf: Shelf, archive: Archive): Work<string> {
  const { name } = archive.settings;
  const draft = Sqlite.draft(shelf.disk, name);
  try {
    const session = yield* drafting(draft, archive);
    yield;
    return shelf.add(draft, () => {
      // Only now, since another campaign may have taken the name between turns.
      session.configure({ name: nameBeside(shelf, name) });
      return name;
    });
  } finally {
    draft.close();
  }
}

function* drafting(
  draft: Sqlite,
  { settings, opening, entries, pending, images = [] }: Archive,
): Work<Session> {
  try {
    const file = CampaignFile.create(draft, opening, { ...DEFAULT_SETTINGS, ...settings, deleted: false });
    let world = opening;
    // Nobody else can see a draft, so its transaction may stay open between turns.
    draft.exec("BEGIN");
    for (const entry of entries) {
      yield;
      file.journal.append(entry, null);
      world = applyChanges(world, entry.changes);
    }
    for (const [id, bytes] of images) {
      yield;
      file.images.add(bytes, id);
    }
    file.write("pending", pending);
    file.write("snapshot", { position: entries.length, world });
    draft.exec("COMMIT");
    const session = new Session(file);
    // Drawing the screen reads every part, timer and recent event, so a file that names unknown ones fails here.
    gmView(session);
    // Or else each opening would work out the players' world again, from the first secret on.
    new KnownWorlds(file).write(session.position, { actual: session.world, known: session.openWorld() });
    return session;
  } catch (error) {
    if (error instanceof Declined) throw error;
    throw new BadInput(
      "This looks like an exported campaign, but its entries do not add up to one that can be played.",
    );
  }
}
