import { same } from "./json.js";
import type { Part } from "./parts.js";
import type { Holdings, Timer } from "./world.js";

/** What a holder has besides its parts and timers: a name, a status, the time on the clock. */
export type Fact<State> = Exclude<keyof State, keyof Holdings>;

/**
 * Where one holder's state lives. At the table that is a piece of the world. A forecast has a keeper of its own,
 * which follows everything here but `state`: a rule that takes the whole of that is simulated.
 */
export interface Keeper<State extends Holdings> {
  state: State;
  fact<Name extends Fact<State>>(name: Name): State[Name];
  /** As much of a fact as `of`, a function at the top of a module, picks out. */
  aspect<Name extends Fact<State>, Aspect>(name: Name, of: (value: State[Name]) => Aspect): Aspect;
  setFact<Name extends Fact<State>>(name: Name, value: State[Name]): void;
  get(part: Part): object;
  set(part: Part, changes: object): void;
  revise(part: Part, revised: (value: never) => object): void;
  /** Those of one kind, or all, in firing order. */
  timers(kind?: string): readonly Timer[];
  start(timer: Timer): void;
  stop(kind: string, which: (data: never) => boolean): void;
  consult<Asked>(
    question: (holder: Asked, ...args: never) => unknown,
    holder: Asked,
    args: unknown[],
  ): unknown;
  goOn<Asked>(sequel: (holder: Asked, ...args: never) => void, holder: Asked, args: unknown[]): void;
}

/** `state` is replaced on every change and never mutated, so an earlier one can be kept. */
export class WorldKeeper<State extends Holdings> implements Keeper<State> {
  constructor(
    public state: State,
    private readonly firingOrder: (a: Timer, b: Timer) => number,
  ) {}

  fact<Name extends Fact<State>>(name: Name): State[Name] {
    return this.state[name];
  }

  aspect<Name extends Fact<State>, Aspect>(name: Name, of: (value: State[Name]) => Aspect): Aspect {
    return of(this.state[name]);
  }

  setFact<Name extends Fact<State>>(name: Name, value: State[Name]): void {
    this.state = { ...this.state, [name]: value };
  }

  get(part: Part): object {
    return this.state.parts[part.id] ?? part.initial;
  }

  set(part: Part, changes: object): void {
    const parts = { ...this.state.parts, [part.id]: { ...this.get(part), ...changes } };
    this.state = { ...this.state, parts };
  }

  revise(part: Part, revised: (value: never) => object): void {
    this.set(part, revised(this.get(part) as never));
  }

  timers(kind?: string): readonly Timer[] {
    return kind === undefined ? this.state.timers : this.state.timers.filter((timer) => timer.kind === kind);
  }

  start(timer: Timer): void {
    const others = this.state.timers.filter(
      ({ kind, data }) => kind !== timer.kind || !same(data, timer.data),
    );
    this.state = { ...this.state, timers: [...others, timer].sort(this.firingOrder) };
  }

  stop(kind: string, which: (data: never) => boolean): void {
    const timers = this.state.timers.filter((timer) => timer.kind !== kind || !which(timer.data as never));
    this.state = { ...this.state, timers };
  }

  consult<Asked>(
    question: (holder: Asked, ...args: never) => unknown,
    holder: Asked,
    args: unknown[],
  ): unknown {
    return question(holder, ...(args as never));
  }

  goOn<Asked>(sequel: (holder: Asked, ...args: never) => void, holder: Asked, args: unknown[]): void {
    sequel(holder, ...(args as never));
  }
}
