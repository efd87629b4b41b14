import type { Fact, Keeper } from "../../engine/keeper.js";
import type { Part } from "../../engine/parts.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Holdings, Status, Timer } from "../../engine/world.js";
import { cached } from "../cached.js";
import { Cell, Column, type Editor } from "./cells.js";
import { TracedPart } from "./part.js";
import { JsonPool } from "./pools.js";
import { CLOCK, type Seat, SHARED } from "./seating.js";
import { Dashed, reshaped, STEADY_PARTY, TURNS_LAST, unrefused } from "./signals.js";
import { TracedTimers } from "./timers.js";
import type { Role } from "./trace.js";
import type { Tracer } from "./tracer.js";
import { Tree } from "./tree.js";
import { Trie } from "./trie.js";

/** A holder's state, as cells. A fact that has none is fixed, and the rule that changes it is not followed. */
export class TracedKeeper<State extends Holdings = Holdings> implements Keeper<State> {
  readonly role: Role;
  readonly seat: Seat;
  readonly timerCell: TracedTimers;
  readonly facts = new Map<PropertyKey, Cell>();
  private readonly name: string;
  private readonly parts = new Map<Part, TracedPart>();
  private readonly sequels = new Trie<Tree>();
  private readonly consulted = new Trie<Tree>();

  constructor(
    private readonly tracer: Tracer,
    private readonly opening: State & { readonly id?: number },
    rulebook: Rulebook,
  ) {
    const { seating } = tracer;
    const character = "status" in opening ? (opening.id as number) : null;
    this.seat = seating.seatOf(character ?? SHARED);
    this.role = { seat: this.seat.index, character };
    this.name = character === null ? `${opening.id ?? "campaign"}` : `${seating.standInFor(character)}`;
    this.timerCell = new TracedTimers(tracer, this.seat, `${this.name}/timers`, opening.timers, rulebook);
    for (const [fact, value] of Object.entries(opening)) {
      if (fact === "status" || fact === "place") this.follow(fact, value, this.seat);
      if (fact === "now") this.follow(fact, value, seating.seats[CLOCK] as Seat);
    }
  }

  get state(): State {
    return reshaped();
  }

  set state(_: State) {
    reshaped();
  }

  fact<Name extends Fact<State>>(name: Name): State[Name] {
    const cell = this.facts.get(name);
    if (cell) return this.read(cell) as State[Name];
    if (name === "id" && this.role.character !== null) this.tracer.noteParticular();
    return this.opening[name];
  }

  aspect<Name extends Fact<State>, Aspect>(name: Name, of: (value: State[Name]) => Aspect): Aspect {
    const cell = this.facts.get(name);
    return of((cell ? this.read(cell, of as (value: unknown) => unknown) : this.fact(name)) as State[Name]);
  }

  setFact<Name extends Fact<State>>(name: Name, value: State[Name]): void {
    const { tracer } = this;
    const cell = this.facts.get(name);
    if (!cell) {
      if (value !== this.opening[name]) reshaped();
      return;
    }
    const trace = tracer.runningAt(this.seat);
    if (name === "status" && (value as Status).inPlay) tracer.noteReturn();
    const isByAnother = trace.of.character !== null && trace.of.character !== this.role.character;
    if (name === "status" && isByAnother && tracer.stillHopes(STEADY_PARTY)) throw new Dashed(STEADY_PARTY);
    tracer.edit(trace, cell.editor<unknown>(value, becoming));
  }

  get(part: Part): object {
    return this.partOf(part).get();
  }

  set(part: Part, changes: object): void {
    this.partOf(part).set(changes as Record<string, unknown>);
  }

  revise(part: Part, revised: (value: never) => object): void {
    this.partOf(part).revise(revised as () => Record<string, unknown>);
  }

  timers(kind?: string): readonly Timer[] {
    return this.timerCell.get(kind);
  }

  start(timer: Timer): void {
    this.timerCell.start(timer);
  }

  stop(kind: string, which: (data: never) => boolean): void {
    const { timerCell } = this;
    for (const timer of timerCell.get(kind)) {
      if (which(timer.data as never)) timerCell.stop(timerCell.column.alarmOf(timer));
    }
  }

  consult<Asked>(
    question: (holder: Asked, ...args: never) => unknown,
    holder: Asked,
    args: unknown[],
  ): unknown {
    const { tracer } = this;
    const trace = tracer.runningAt(this.seat);
    if (trace.of.seat !== this.seat.index) tracer.noteParticular();
    const node = this.consulted.child(question).at(args);
    node.item ??= new Tree(tracer, () => question(holder, ...(args as never)), this.role, true);
    return trace.consult(node.item);
  }

  goOn<Asked>(sequel: (holder: Asked, ...args: never) => void, holder: Asked, args: unknown[]): void {
    const { tracer, role } = this;
    const trace = tracer.running;
    const run = (): void => unrefused(() => sequel(holder, ...(args as never)));
    const isAtHome = ({ cell }: Editor): boolean => cell.seat === role.seat;
    const isOwn =
      trace.of.seat === role.seat && trace.of.character === role.character && !trace.of.isConsulted;
    if (isOwn && !trace.owed && trace.edits.every(isAtHome) && tracer.stillHopes(TURNS_LAST)) {
      const node = this.sequels.child(sequel).at(args);
      node.item ??= new Tree(tracer, run, role);
      trace.sequel = { rule: node.item, run };
    } else sequel(holder, ...(args as never));
  }

  private follow(fact: string, opening: unknown, { index, layout }: Seat): void {
    const name = `${this.name}/${fact}`;
    const column = cached(layout.columns, name, () => new Column(name, layout, new JsonPool(), opening));
    // Every rule reads a status, and would be worked out again when somebody was first lost.
    if (fact !== "place" && column.slot < 0) this.tracer.claim(column);
    this.facts.set(fact, new Cell(index, column));
  }

  private read(cell: Cell, of?: (value: unknown) => unknown): unknown {
    const { tracer } = this;
    const trace = tracer.runningAt(this.seat);
    if (!tracer.trusts(trace, cell.column)) tracer.read(of ? cell.reader(of, of) : cell.whole);
    return cell.in(trace.rows);
  }

  private partOf(part: Part): TracedPart {
    let traced = this.parts.get(part);
    if (!traced) {
      const opening = (this.opening.parts[part.id] as object | undefined) ?? part.initial;
      traced = new TracedPart(this.tracer, this.seat, `${this.name}/parts/${part.id}`, opening);
      this.parts.set(part, traced);
    }
    return traced;
  }
}

function becoming<Value>(value: Value): () => Value {
  return () => value;
}
