import { together } from "./dice/people.js";
import type { GameEvent, Tone } from "./events.js";
import { type Keeper, WorldKeeper } from "./keeper.js";
import type { Holdings, Timer } from "./world.js";

/** What a rule does that is no change to one holder's state. */
export interface Proceedings {
  readonly events: GameEvent[];
  /** Seconds that pass once the present rule is over. */
  timeOwed: number;
}

/**
 * What rules are run on: the table, or a forecast's tracer. With the keepers that it hands out and the dice, it is
 * the only way from a rule to anything that can change. A forecast simulates a rule that takes its `proceedings`.
 */
export interface Venue {
  readonly proceedings: Proceedings;
  keeperOf<State extends Holdings>(state: State): Keeper<State>;
  /** `event` is called only where there is a journal to keep. */
  record(tone: Tone | undefined, event: () => GameEvent): void;
  owe(seconds: number): void;
  inTurn<Who extends { readonly id: number }>(
    characters: readonly Who[],
    turn: (character: Who, ...args: never) => void,
    args: unknown[],
  ): void;
  /** A rule has the list of characters in its hands. */
  noteRollCall(): void;
  /** A character or a place is added or removed. */
  noteRecast(): void;
  /** Returns a function that puts everything back as it is now. */
  checkpoint(): () => void;
}

export class WorldVenue implements Venue {
  readonly proceedings: Proceedings = { events: [], timeOwed: 0 };
  private readonly keepers: { state: Holdings }[] = [];

  constructor(private readonly firingOrder: (a: Timer, b: Timer) => number) {}

  keeperOf<State extends Holdings>(state: State): Keeper<State> {
    const keeper = new WorldKeeper(state, this.firingOrder);
    this.keepers.push(keeper);
    return keeper;
  }

  record(_: Tone | undefined, event: () => GameEvent): void {
    this.proceedings.events.push(event());
  }

  owe(seconds: number): void {
    this.proceedings.timeOwed = Math.max(this.proceedings.timeOwed, seconds);
  }

  inTurn<Who>(
    characters: readonly Who[],
    turn: (character: Who, ...args: never) => void,
    args: unknown[],
  ): void {
    together(characters, (character) => turn(character, ...(args as never)));
  }

  noteRollCall(): void {}

  noteRecast(): void {}

  checkpoint(): () => void {
    const { proceedings } = this;
    const { timeOwed } = proceedings;
    const recorded = proceedings.events.length;
    const states = this.keepers.map((keeper) => [keeper, keeper.state] as const);
    return () => {
      for (const [keeper, state] of states) keeper.state = state;
      proceedings.timeOwed = timeOwed;
      proceedings.events.length = recorded;
    };
  }
}
