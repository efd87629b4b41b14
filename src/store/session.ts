import type { Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { applyChanges, reversed } from "../engine/changes.js";
import { freshSeed, seededDice } from "../engine/dice/seeded.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import { isRetracing, makeWayFor, type Retracing, retrace } from "../engine/history.js";
import type { JournalEntry, Pending } from "../engine/journal.js";
import type { Topic } from "../engine/topics.js";
import type { World } from "../engine/world.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import type { Ledger, PlayersLedger } from "../views/ledger.js";
import { lastRolledIn, Rolled } from "../views/rolled.js";
import { visibilityOf } from "../views/secrecy.js";
import { afterEntry, type Worlds } from "../views/secrets/known-world.js";
import type { Settings } from "../views/settings.js";
import { attemptAction, type Table, withAnswers } from "./attempt.js";
import type { CampaignFile, Link } from "./campaign-file.js";
import { Declined } from "./errors.js";
import { newKey } from "./keys.js";
import { KnownWorlds } from "./known-worlds.js";
import { retold, reveal } from "./reveal.js";

const SNAPSHOT_EVERY = 100;

export interface ActRequest {
  readonly step: Step;
  /** The journal position that the sender was looking at. If it has moved, the action is declined. */
  readonly position?: number;
  /** Sent twice with the same id, an action happens once. */
  readonly requestId?: string;
  readonly secret?: boolean;
  /** In place of the campaign's setting. */
  readonly dice?: Pending["dice"];
  /** In place of the app's own dice. */
  readonly source?: DiceSource;
}

interface State extends Pick<Ledger, "world" | "position" | "settings" | "pending"> {
  readonly links: readonly Link[];
  /** The players' version of the world. */
  readonly known: World;
  readonly unissuedId: number;
}

type Kept = "settings" | "pending" | "links" | "unissuedId";

type Unplaced = Omit<JournalEntry, "position" | "at">;

/** A campaign in play. The server and the CLI both change it only through here, one transaction at a time. */
export class Session implements Ledger, PlayersLedger {
  /** Called after each commit, this process's or (at the next `refresh`) another's. */
  readonly watchers = new Set<() => void>();
  private state: State;
  private dataVersion = "";
  private readonly knownWorlds: KnownWorlds;

  constructor(
    readonly file: CampaignFile,
    private readonly app: DiceSource = seededDice(freshSeed()),
  ) {
    this.knownWorlds = new KnownWorlds(file);
    this.state = file.sqlite.transaction("DEFERRED", () => this.load());
  }

  get world(): World {
    return this.state.world;
  }

  /** The world as it stands, for looking at. */
  get campaign(): Campaign {
    return campaignOf(this.world);
  }

  get position(): number {
    return this.state.position;
  }

  get settings(): Settings {
    return this.state.settings;
  }

  get pending(): Pending | null {
    return this.state.pending;
  }

  get links(): readonly Link[] {
    return this.state.links;
  }

  journal(before?: number): Iterable<JournalEntry> {
    return this.file.journal.standing(before);
  }

  mentioning(who: number | null, kinds: readonly string[]): Iterable<JournalEntry> {
    return this.file.journal.mentioning(who, kinds);
  }

  openWorld(): World {
    return this.state.known;
  }

  nextToUndo(): JournalEntry | undefined {
    return this.file.journal.nextToUndo();
  }

  nextToRedo(): JournalEntry | undefined {
    return this.file.journal.nextToRedo();
  }

  act({ step, position, requestId: id = newKey(), secret, dice, source = this.app }: ActRequest): void {
    this.transact(() => {
      if (this.pending?.id === id || this.file.journal.hasRequest(id)) return;
      if (isRetracing(step.do)) {
        this.assertReady(position);
        return this.retrace(step.do, id);
      }
      const action = within(["do"], () => rulebookOf(this.world).action(step.do));
      if (!action.aside) this.assertReady(position);
      const begun: Pending = {
        id,
        step: { ...step, do: action.id },
        secret:
          secret ??
          (!action.aside && !action.neverSecret && (this.settings.secret || action.secret === true)),
        withholds: secret === undefined,
        dice: action.aside ? "defaults" : (dice ?? this.settings.dice),
        answers: {},
        answered: [],
        questions: [],
        events: [],
      };
      this.proceed(begun, source);
    });
  }

  /** For a new campaign's first steps, where one that changes nothing (house rules as the book has them) is fine. */
  setUp(step: Step): void {
    try {
      this.act({ step, dice: "defaults", secret: false });
    } catch (error) {
      if (!(error instanceof Declined && error.why === "refused")) throw error;
    }
  }

  /** Answers questions of the pending action. With `rest`, the app takes over its dice, or its choices too. */
  answer(pendingId: string, answers: Readonly<Record<string, unknown>>, rest?: "app" | "defaults"): void {
    this.transact(() => {
      if (this.file.journal.hasRequest(pendingId)) return;
      if (this.pending?.id !== pendingId) throw new Declined("stale", "That roll is no longer wanted.");
      const answered = withAnswers(this.pending, answers, this.app);
      this.proceed({ ...answered, dice: rest ?? answered.dice }, this.app);
    });
  }

  /** The dice of the waiting action, or else of the last one. `of` names that action for `changeDice`. */
  lastRolled(): { readonly of: string; readonly action: Pending | JournalEntry; readonly rolled: Rolled } {
    const { pending, world, unissuedId } = this.state;
    if (pending) return { of: pending.id, action: pending, rolled: new Rolled(world, pending, unissuedId) };
    const entry = lastRolledIn(this.journal());
    if (!entry) throw new Declined("missing", "The last action rolled no dice.");
    const before = applyChanges(world, reversed(entry.changes));
    return { of: String(entry.position), action: entry, rolled: new Rolled(before, entry, unissuedId) };
  }

  /** Runs that action again with some dice changed and the rest kept. One that was done is undone first. */
  changeDice(of: string, faces: Readonly<Record<string, unknown>>): void {
    this.transact(() => {
      const { action, rolled, ...last } = this.lastRolled();
      if (last.of !== of)
        throw new Declined("stale", "Something else has been done since those dice were rolled.");
      const rerun = { answers: rolled.answersWith(faces), answered: [], questions: [], events: [] };
      if ("id" in action) return this.proceed({ ...action, ...rerun }, this.app);
      const { step, secret, withholds } = action;
      const { unissuedId } = this.state;
      this.retrace("undo", newKey(), action);
      // Whoever it added keeps their id, and so their link, but nothing else may be given it.
      const spent = this.state.unissuedId;
      this.keep("unissuedId", unissuedId);
      this.proceed({ id: newKey(), step, secret, withholds, dice: this.settings.dice, ...rerun }, this.app);
      this.keep("unissuedId", spent);
    });
  }

  cancel(): void {
    this.transact(() => this.keep("pending", null));
  }

  reveal(position: number): void {
    this.transact(() => {
      this.knownWorlds.forget();
      this.know(reveal(this.file.journal, position, this.table()));
      // Its questions were worked out from what the players knew before.
      if (this.pending) this.proceed(this.pending, this.app);
    });
  }

  configure(changes: Partial<Settings>): void {
    this.transact(() => this.keep("settings", { ...this.settings, ...changes }));
  }

  relink(change: (links: readonly Link[]) => readonly Link[]): void {
    this.transact(() => this.keep("links", change(this.links)));
  }

  /** Takes in what another process has committed, if anything. */
  refresh(): void {
    if (!this.isBehind()) return;
    this.state = this.file.sqlite.transaction("DEFERRED", () => this.load());
    this.changed();
  }

  private assertReady(position: number | undefined): void {
    if (position !== undefined && position !== this.position) {
      throw new Declined(
        "stale",
        "The campaign has changed in another window, so this was not done. Look, and try again.",
      );
    }
    if (this.pending)
      throw new Declined("waiting", "Another action is waiting for dice. Finish or cancel it first.");
  }

  private table(app = this.app): Table {
    const { world, known, settings, unissuedId } = this.state;
    const isHidden = (topic: Topic): boolean => visibilityOf(settings, topic) === "hidden";
    return { actual: world, known, app, firstUnissuedId: unissuedId, isHidden };
  }

  private proceed(action: Pending, source: DiceSource): void {
    const outcome = attemptAction(this.table(source), action);
    if ("pending" in outcome) {
      this.keep("pending", outcome.pending);
      return;
    }
    // Listed dice that are left over must fail the action before it is committed.
    source.assertAllUsed?.();
    if (this.pending?.id === action.id) this.keep("pending", null);
    const { step, secret } = action;
    const standing = makeWayFor(this.file.journal, rulebookOf(this.world).action(step.do), outcome.changes);
    // Through JSON, so that the live world is exactly the one that reopening would give.
    const entry: Unplaced = JSON.parse(JSON.stringify({ ...outcome, step, secret, standing }));
    this.knownWorlds.noteBefore(this.position + 1, this.state.known);
    this.commit(entry, action.id, afterEntry(this.table(), entry));
  }

  private retrace(way: Retracing, id: string, which?: JournalEntry): void {
    const { journal } = this.file;
    const retraced = retrace(journal, way, which);
    if (!retraced) throw new Declined("refused", `There is nothing to ${way}.`);
    const { entry, changes } = retraced;
    const marker: Unplaced = { step: { do: way }, secret: false, standing: "marker", events: [], changes };
    if (way === "redo") {
      // The players may have learnt more since it was undone.
      const again = retold(this.table(), entry);
      if (again.told || entry.told) journal.retell(again);
      this.commit(marker, id, afterEntry(this.table(), again));
      return;
    }
    this.commit(marker, id, this.knownWorlds.afterUndoing(entry.position, applyChanges(this.world, changes)));
  }

  private commit(entry: Unplaced, id: string, { actual: world, known }: Worlds): void {
    const position = this.position + 1;
    this.file.journal.append({ ...entry, position, at: this.world.now }, id);
    if (position % SNAPSHOT_EVERY === 0) this.file.write("snapshot", { position, world });
    if (this.world.nextId > Math.max(world.nextId, this.state.unissuedId))
      this.keep("unissuedId", this.world.nextId);
    this.state = { ...this.state, position, world };
    this.know(known);
  }

  private know(known: World): void {
    this.knownWorlds.write(this.position, { actual: this.world, known });
    this.state = { ...this.state, known };
  }

  private keep<Key extends Kept>(key: Key, value: State[Key]): void {
    this.file.write<Kept>(key, value);
    this.state = { ...this.state, [key]: value };
  }

  private transact(work: () => void): void {
    let before = this.state;
    try {
      this.file.sqlite.transaction("IMMEDIATE", () => {
        if (this.isBehind()) before = this.state = this.load();
        work();
      });
    } catch (error) {
      this.state = before;
      this.file.journal.forget();
      throw error;
    }
    this.changed();
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  private isBehind(): boolean {
    return this.file.sqlite.version !== this.dataVersion;
  }

  private load(): State {
    const { file } = this;
    file.journal.forget();
    this.knownWorlds.forget();
    let { position, world } = file.read("snapshot") ?? { position: 0, world: file.require("opening") };
    for (const entry of file.journal.after(position)) {
      world = applyChanges(world, entry.changes);
      position = entry.position;
    }
    this.dataVersion = file.sqlite.version;
    const [pending, links] = [file.read("pending") ?? null, file.read("links") ?? []];
    // A link may have been made in format 1 for a character who was then undone.
    const unissuedId = Math.max(file.read("unissuedId") ?? 0, ...links.map(({ who }) => (who ?? 0) + 1));
    const known = this.knownWorlds.read(position, world);
    return { position, world, known, unissuedId, pending, links, settings: file.require("settings") };
  }
}
