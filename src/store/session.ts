import type { Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { applyChanges } from "../engine/changes.js";
import { freshSeed, seededDice } from "../engine/dice/seeded.js";
import type { DiceSource } from "../engine/dice/source.js";
import { within } from "../engine/errors.js";
import { isRetracing, makeWayFor, type Retracing, retrace } from "../engine/history.js";
import type { JournalEntry, Pending } from "../engine/journal.js";
import { isSecret } from "../engine/perform.js";
import type { World } from "../engine/world.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import type { Ledger, PlayersLedger } from "../views/ledger.js";
import { Secrets } from "../views/secrets.js";
import type { Settings } from "../views/settings.js";
import { attemptAction, withAnswers } from "./attempt.js";
import type { CampaignFile, Link } from "./campaign-file.js";
import { Declined } from "./errors.js";
import { newKey } from "./keys.js";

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
}

/** A campaign in play. The server and the CLI both change it only through here, one transaction at a time. */
export class Session implements Ledger, PlayersLedger {
  /** Called after each commit, this process's or (at the next `refresh`) another's. */
  readonly watchers = new Set<() => void>();
  private state: State;
  private dataVersion = "";
  /** Caught up when a phone needs it, and begun again when an old secret may have changed. */
  private secrets = new Secrets();

  constructor(
    readonly file: CampaignFile,
    private readonly app: DiceSource = seededDice(freshSeed()),
  ) {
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
    if (this.secrets.position < this.position) {
      this.secrets.catchUp(
        rulebookOf(this.world),
        this.position,
        this.file.journal.secrets(this.secrets.position, this.position),
      );
    }
    return this.secrets.takenOutOf(this.world);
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
        secret: secret ?? (!action.aside && (this.settings.secret || isSecret(this.campaign, step))),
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

  cancel(): void {
    this.transact(() => this.keep("pending", null));
  }

  reveal(position: number): void {
    this.secrets = new Secrets();
    this.transact(() => this.file.journal.reveal(position));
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

  private proceed(action: Pending, source: DiceSource): void {
    const outcome = attemptAction(this.world, action, source);
    if ("pending" in outcome) {
      this.keep("pending", outcome.pending);
      return;
    }
    // Listed dice that are left over must fail the action before it is committed.
    source.assertAllUsed?.();
    if (this.pending?.id === action.id) this.keep("pending", null);
    const standing = makeWayFor(
      this.file.journal,
      rulebookOf(this.world).action(action.step.do),
      outcome.changes,
    );
    this.commit({ ...outcome, step: action.step, secret: action.secret, standing }, action.id);
  }

  private retrace(way: Retracing, id: string): void {
    const retraced = retrace(this.file.journal, way);
    if (!retraced) throw new Declined("refused", `There is nothing to ${way}.`);
    if (retraced.entry.secret) this.secrets = new Secrets();
    const { changes } = retraced;
    this.commit({ step: { do: way }, secret: false, standing: "marker", events: [], changes }, id);
  }

  private commit(entry: Omit<JournalEntry, "position" | "at">, id: string): void {
    const position = this.position + 1;
    this.file.journal.append({ ...entry, position, at: this.world.now }, id);
    // Through JSON, so that the live world is exactly the one that reopening would give.
    const world = applyChanges(this.world, JSON.parse(JSON.stringify(entry.changes)));
    if (position % SNAPSHOT_EVERY === 0) this.file.write("snapshot", { position, world });
    this.state = { ...this.state, position, world };
  }

  private keep<Key extends "settings" | "pending" | "links">(key: Key, value: State[Key]): void {
    this.file.write<"settings" | "pending" | "links">(key, value);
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
    let { position, world } = file.read("snapshot") ?? { position: 0, world: file.require("opening") };
    for (const entry of file.journal.after(position)) {
      world = applyChanges(world, entry.changes);
      position = entry.position;
    }
    this.secrets = new Secrets();
    this.dataVersion = file.sqlite.version;
    const [pending, links] = [file.read("pending") ?? null, file.read("links") ?? []];
    return { position, world, pending, links, settings: file.require("settings") };
  }
}
