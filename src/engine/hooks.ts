/** A moment that other mechanics may react to, or a question that they may add answers to. */
export class Hook<Args extends unknown[], Answer = never> {
  constructor(readonly name: string) {}

  /** For a mechanic's `listeners`. They run in the order of the game's mechanics. */
  listen(respond: (...args: Args) => [Answer] extends [never] ? void : readonly Answer[]): Listener {
    return { hook: this, respond };
  }
}

export interface Listener {
  readonly hook: object;
  readonly respond: (...args: never) => unknown;
}
