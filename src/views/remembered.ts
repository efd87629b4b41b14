import type { World } from "../engine/world.js";

type Pieces = Readonly<Record<PropertyKey, unknown>>;

/** Stands among a record's keys for the list of them. */
const KEYS = Symbol("keys");

/** The paths at which a world is looked into. Anything deeper is one piece. */
const HOLDS_PIECES = /^((characters|places)(,\d+(,parts)?)?|parts)$/;

/** A piece of a world, as it was found. */
interface Glance {
  readonly path: readonly string[];
  readonly key: string | symbol;
  readonly found: unknown;
}

/** What is worked out from a world, kept for as long as each piece that was looked at is the same piece. */
export class Remembered<Value> {
  private last?: { readonly value: Value; readonly glances: readonly Glance[] };

  constructor(private readonly workOut: (world: World) => Value) {}

  in(world: World): Value {
    if (
      !this.last?.glances.every(({ path, key, found }) => pieceOf(path.reduce(pieceOf, world), key) === found)
    ) {
      const glances = new Map<string, Glance>();
      const value = this.workOut(watched(world, [], glances));
      this.last = { value, glances: [...glances.values()] };
    }
    return this.last.value;
  }
}

function pieceOf(record: unknown, key: string | symbol): unknown {
  return key === KEYS ? Object.keys(record ?? {}).join() : (record as Pieces | undefined)?.[key];
}

function watched<Whole extends object>(
  whole: Whole,
  path: readonly string[],
  glances: Map<string, Glance>,
): Whole {
  const note = (key: string | symbol): void => {
    const name = `${path} ${String(key)}`;
    if (!glances.has(name)) glances.set(name, { path, key, found: pieceOf(whole, key) });
  };
  const listing =
    <Args extends unknown[], Answer>(trap: (...args: Args) => Answer) =>
    (...args: Args): Answer => {
      note(KEYS);
      return trap(...args);
    };
  // A copy, since a proxy cannot stand for what is frozen.
  return new Proxy(
    { ...whole },
    {
      get(_, key) {
        const [found, inner] = [pieceOf(whole, key), [...path, String(key)]];
        if (found && HOLDS_PIECES.test(inner.join())) return watched(found, inner, glances);
        note(key);
        return found;
      },
      getOwnPropertyDescriptor: listing(Reflect.getOwnPropertyDescriptor),
      has: listing(Reflect.has),
      ownKeys: listing(Reflect.ownKeys),
    },
  );
}
