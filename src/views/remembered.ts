import type { World } from "../engine/world.js";

type Pieces = Readonly<Record<string, unknown>>;

/** Whether one piece of a world is as it was found. */
type Glance = (world: World) => boolean;

/** The paths at which a world is looked into. Anything deeper is one piece. */
const HOLDS_PIECES = /^(\/(characters|places)(\/\d+)?)?(\/parts)?$/;

/** What is worked out from a world, kept for as long as each piece that was looked at is the same piece. */
export class Remembered<Value> {
  private last?: { readonly value: Value; readonly glances: readonly Glance[] };

  constructor(private readonly workOut: (world: World) => Value) {}

  in(world: World): Value {
    if (!this.last?.glances.every((isAsFound) => isAsFound(world))) {
      const glances = new Map<string, Glance>();
      const value = this.workOut(watched(world, "", (whole) => whole, glances));
      this.last = { value, glances: [...glances.values()] };
    }
    return this.last.value;
  }
}

/** `reach` finds the same place in another world. */
function watched<Whole extends object>(
  whole: Whole,
  path: string,
  reach: (world: World) => object | undefined,
  glances: Map<string, Glance>,
): Whole {
  const noteKeys = (): void => {
    if (glances.has(path)) return;
    const keys = Object.keys(whole).join();
    glances.set(path, (world) => Object.keys(reach(world) ?? {}).join() === keys);
  };
  // A copy, since a proxy cannot stand for what is frozen.
  return new Proxy(
    { ...whole },
    {
      get(pieces, name) {
        const key = String(name);
        const [found, inner] = [(pieces as Pieces)[key], `${path}/${key}`];
        const find = (world: World): unknown => (reach(world) as Pieces | undefined)?.[key];
        if (found && HOLDS_PIECES.test(inner)) return watched(found, inner, find as typeof reach, glances);
        glances.set(inner, (world) => find(world) === found);
        return found;
      },
      getOwnPropertyDescriptor(pieces, key) {
        noteKeys();
        return Reflect.getOwnPropertyDescriptor(pieces, key);
      },
      has(pieces, key) {
        noteKeys();
        return key in pieces;
      },
      ownKeys(pieces) {
        noteKeys();
        return Reflect.ownKeys(pieces);
      },
    },
  );
}
