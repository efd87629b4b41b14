import type { Abilities } from "./abilities.js";
import type { Action } from "./actions.js";
import type { Character } from "./character.js";
import type { Hook } from "./hooks.js";
import { findNamed } from "./input/lookup.js";
import type { HouseRule, Mechanic, SheetValue } from "./mechanic.js";

export interface Game {
  readonly id: string;
  readonly name: string;
  /** One line, for the GM who is choosing a game. */
  readonly pitch: string;
  readonly mechanics: readonly Mechanic[];
  readonly abilities: Abilities;
  /** The check that a decoy roll passes as: "Saving throw", if left out. */
  readonly decoy?: string;
  /** The sheet fields that say most about how a character has fared, apart from `status`. */
  readonly outcomes?: readonly string[];
  /** The boxes of its one-page GM's screen. A string is the title of one of its rules or tables. */
  readonly crib?: readonly (Chart | string)[];
  /** Mechanics that it lends to the other games: always, or when the house rule is on. */
  readonly overlay?: { readonly mechanics: readonly Mechanic[]; readonly when?: HouseRule<boolean> };
}

export interface Chart {
  readonly title: string;
  readonly headings?: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export type Sheet = Record<string, SheetValue>;

type Responder<Args extends unknown[], Answer> = (...args: Args) => readonly Answer[];

/** The mechanics in force in a campaign, indexed. */
export class Rulebook {
  readonly actions: readonly Action[];
  readonly sheetFields: Readonly<Record<string, (character: Character) => SheetValue>>;
  private readonly actionsById: Map<string, Action>;
  private readonly listeners = new Map<object, unknown[]>();

  constructor(
    readonly game: Game,
    readonly mechanics: readonly Mechanic[],
  ) {
    this.actions = mechanics.flatMap((mechanic) => mechanic.actions ?? []);
    this.actionsById = new Map(this.actions.map((action) => [action.id, action]));
    this.sheetFields = Object.assign({}, ...mechanics.map((mechanic) => mechanic.sheet));
    for (const { hook, respond } of mechanics.flatMap((mechanic) => mechanic.listeners ?? [])) {
      this.listeners.set(hook, [...(this.listeners.get(hook) ?? []), respond]);
    }
  }

  /** The sheet fields that a forecast shows when it is asked for none. */
  get outcomes(): string[] {
    return [...(this.game.outcomes ?? []), "status"];
  }

  action(id: string): Action {
    const noun = `action in ${this.game.name}`;
    return this.actionsById.get(id) ?? findNamed(this.actions, id, noun, (action) => [action.id]);
  }

  listenersOf<Args extends unknown[], Answer>(hook: Hook<Args, Answer>): Responder<Args, Answer>[] {
    return (this.listeners.get(hook) ?? []) as Responder<Args, Answer>[];
  }

  sheetOf(character: Character): Sheet {
    return Object.fromEntries(
      Object.entries(this.sheetFields).map(([name, read]) => [name, read(character)]),
    );
  }
}
