import { applyChanges, changesBetween } from "../engine/changes.js";
import type { World } from "../engine/world.js";
import { type Worlds, withWhatAllKnow } from "../views/secrets/known-world.js";
import type { CampaignFile } from "./campaign-file.js";
import { replayed } from "./reveal.js";

const UNDOS_KEPT = 100;

/** Keeps the players' version of the world, so that opening and undo need not replay it from the first secret. */
export class KnownWorlds {
  /** By position, as it was before each recent entry. */
  private readonly before = new Map<number, World>();

  constructor(private readonly file: CampaignFile) {}

  read(position: number, actual: World): World {
    if (this.file.journal.firstSecret() === undefined) return actual;
    const kept = this.file.read("known");
    return kept?.position === position
      ? applyChanges(actual, kept.changes)
      : replayed(this.file.journal, actual).known;
  }

  write(position: number, { actual, known }: Worlds): void {
    if (known === actual && this.file.journal.firstSecret() === undefined) return;
    this.file.write("known", { position, changes: changesBetween(actual, known) });
  }

  noteBefore(position: number, known: World): void {
    this.before.set(position, known);
    this.before.delete(position - UNDOS_KEPT);
  }

  /** Both worlds, once undoing the entry at a position has left the actual one so. */
  afterUndoing(position: number, actual: World): Worlds {
    const known = this.before.get(position);
    return known ? withWhatAllKnow(known, actual, actual) : replayed(this.file.journal, actual);
  }

  /** For when the past has been retold, by a reveal or by another program. */
  forget(): void {
    this.before.clear();
  }
}
