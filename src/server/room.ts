import { Declined } from "../store/errors.js";
import type { Session } from "../store/session.js";
import type { Shelf } from "../store/shelf.js";
import { withoutActions } from "../views/gm.js";
import type { LiveView } from "../views/live.js";
import { type Bytes, joined } from "./bytes.js";
import { WrittenActions } from "./written-actions.js";

const BACKUP_DELAY_MS = 5000;

/** A screen that is watching a campaign. */
export interface Viewer {
  /** The link that it came by, or null for the GM. */
  readonly key: string | null;
  update(): void;
}

/** A host's way to do something once the request in hand has been answered. */
type Soon = (work: () => void) => void;

/** A campaign and the screens that are watching it. */
export class Room {
  readonly viewers = new Set<Viewer>();
  private paused: boolean;
  backupProblem: string | null = null;
  private revision = Date.now();
  private view?: Bytes;
  private readonly actions = new WrittenActions();
  private backupTimer?: ReturnType<typeof setTimeout>;

  private watched: Session;

  constructor(
    readonly id: string,
    session: Session,
    private readonly shelf: Shelf,
    private readonly soon: Soon,
  ) {
    this.watched = session;
    this.paused = session.file.read("paused") ?? false;
    session.watchers.add(this.played);
  }

  get session(): Session {
    return this.watched;
  }

  /** The shelf opens a campaign afresh when its file has been replaced, and the screens go on watching. */
  follow(session: Session): void {
    if (session === this.watched) return;
    this.watched = session;
    this.backupProblem = null;
    session.watchers.add(this.played);
    this.changed();
  }

  get isPaused(): boolean {
    return this.paused;
  }

  /** As JSON. It is large, and goes to the request and to each tab, so it is written once. */
  gmView(): Bytes {
    if (this.view) return this.view;
    const isOnline = (key: string): boolean => [...this.viewers].some((viewer) => viewer.key === key);
    const rest = JSON.stringify({
      ...withoutActions(this.session),
      id: this.id,
      revision: this.revision,
      paused: this.isPaused,
      online: this.session.links.flatMap(({ key, who }) => (who !== null && isOnline(key) ? [who] : [])),
      backupProblem: this.backupProblem,
      saved: this.session.file.lastSaved(this.session.position),
    } satisfies Omit<LiveView, "actions">);
    this.view = joined(rest.slice(0, -1), ',"actions":', ...this.actions.in(this.session.world), "}");
    return this.view;
  }

  /** It is stored to outlive a restart, but a full disk must not stop it. */
  pause(paused: boolean): void {
    this.paused = paused;
    try {
      this.session.file.write("paused", paused);
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
    }
    this.changed();
  }

  /** Brings every screen up to date, once the request that made the change has been answered. */
  changed(): void {
    this.revision++;
    this.view = undefined;
    this.soon(() => {
      for (const viewer of this.viewers) viewer.update();
    });
  }

  close(): void {
    clearTimeout(this.backupTimer);
  }

  private readonly played = (): void => {
    this.changed();
    this.backupTimer ??= setTimeout(() => this.backUp(), BACKUP_DELAY_MS);
  };

  /** Nothing is above a timer to catch its failure, so none gets out. */
  private backUp(): void {
    this.backupTimer = undefined;
    const before = this.backupProblem;
    try {
      this.shelf.backups.takeIfDue(this.id, this.shelf.open(this.id).file);
      this.backupProblem = null;
    } catch (error) {
      this.backupProblem = (error as Error).message;
    }
    if (this.backupProblem !== before) this.changed();
  }
}

export class Rooms {
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly shelf: Shelf,
    private readonly soon: Soon,
  ) {}

  /** Also takes in anything that the CLI has written since. */
  open(id: string): Room {
    const session = this.shelf.open(id);
    const room = this.rooms.get(id) ?? new Room(id, session, this.shelf, this.soon);
    this.rooms.set(id, room);
    room.follow(session);
    return room;
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
  }
}
