import type { Action } from "../engine/actions.js";
import type { World } from "../engine/world.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import { actionView } from "../views/actions.js";
import { Remembered } from "../views/remembered.js";
import { type Bytes, joined } from "./bytes.js";

const COMMA = joined(",");

/** A campaign's actions and their forms, as JSON. They are most of the GM's view, and few change from one to the next. */
export class WrittenActions {
  private readonly written = new WeakMap<Action, Remembered<Bytes>>();

  /** In pieces, to be joined. */
  in(world: World): (string | Bytes)[] {
    const each = rulebookOf(world).actions.flatMap((action) => [COMMA, this.of(action).in(world)]);
    return ["[", ...each.slice(1), "]"];
  }

  private of(action: Action): Remembered<Bytes> {
    const written =
      this.written.get(action) ??
      new Remembered((world) => joined(JSON.stringify(actionView(action, campaignOf(world)))));
    this.written.set(action, written);
    return written;
  }
}
