import { backUpIfDue } from "../store/backups.js";
import { Declined } from "../store/errors.js";
import type { Session } from "../store/session.js";
import type { Shelf } from "../store/shelf.js";
import { gmView } from "../views/gm.js";
import type { LiveView } from "../views/live.js";

const BACKUP_DELAY_MS = 5000;

/** A screen that is watching a campaign. */
export interface Viewer {
  /** The link that it came by, or null for the GM. */
  readonly key: string | null;
  update(): void;
}

/** A campaign and the screens that are watching it. */
export class Room {
  readonly viewers = new Set<Viewer>();
  /** The pause card lives only here, so nothing stored can say who raised it, or when. */
  private paused = false;
  private backupProblem: string | null = null;
  private revision = Date.now();
  private view?: Uint8Array<ArrayBuffer>;
  private backupTimer?: NodeJS.Timeout;

  constructor(
    readonly id: string,
    readonly session: Session,
    private readonly shelf: Shelf,
  ) {
    session.watchers.add(() => {
      this.changed();
      this.backupTimer ??= setTimeout(() => this.backUp(), BACKUP_DELAY_MS).unref();
    });
  }

  get isPaused(): boolean {
    return this.paused;
  }

  /** As JSON. It is large, and goes to the request and to each tab, so it is written once. */
  gmView(): Uint8Array<ArrayBuffer> {
    const isOnline = (key: string): boolean => [...this.viewers].some((viewer) => viewer.key === key);
    this.view ??= Buffer.from(
      JSON.stringify({
        ...gmView(this.session),
        id: this.id,
        revision: this.revision,
        paused: this.paused,
        online: this.session.links.flatMap(({ key, who }) => (who !== null && isOnline(key) ? [who] : [])),
        backupProblem: this.backupProblem,
      } satisfies LiveView),
    );
    return this.view;
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.changed();
  }

  /** Brings every screen up to date, once the request that made the change has been answered. */
  changed(): void {
    this.revision++;
    this.view = undefined;
    setImmediate(() => {
      for (const viewer of this.viewers) viewer.update();
    });
  }

  close(): void {
    clearTimeout(this.backupTimer);
  }

  private backUp(): void {
    this.backupTimer = undefined;
    const before = this.backupProblem;
    try {
      backUpIfDue(this.shelf, this.id);
      this.backupProblem = null;
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.backupProblem = error.message;
    }
    if (this.backupProblem !== before) this.changed();
  }
}

export class Rooms {
  private readonly rooms = new Map<Session, Room>();

  constructor(private readonly shelf: Shelf) {}

  /** Also takes in anything that the CLI has written since. */
  open(id: string): Room {
    const session = this.shelf.open(id);
    const room = this.rooms.get(session) ?? new Room(id, session, this.shelf);
    this.rooms.set(session, room);
    return room;
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
  }
}
