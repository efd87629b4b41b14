import type { HttpBindings } from "@hono/node-server";
import type { Context, TypedResponse } from "hono";
import type { Shelf } from "../store/shelf.js";
import type { LiveView } from "../views/live.js";
import type { Doors } from "./doors.js";
import type { Forecasters } from "./forecasts/workers.js";
import type { Room, Rooms } from "./room.js";

/** What every route can reach. */
export interface Services {
  readonly shelf: Shelf;
  readonly rooms: Rooms;
  readonly doors: Doors;
  readonly forecasters: Forecasters;
  readonly gmSecret: string;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: Omit<Services, "gmSecret">;
}

/** For routes under `/api/campaigns/:id`. */
export interface CampaignEnv extends Env {
  Variables: Env["Variables"] & { room: Room };
}

type Reply<Value> = Response & TypedResponse<Value, 200, "json">;

/** As `c.json`, but the screens get the view's own type, where Hono would spell out a copy of it. */
export function show<View extends object | undefined>(c: Context, view: View): Reply<View> {
  return c.json<object | undefined>(view) as Response as Reply<View>;
}

/** The GM's view is JSON already. */
export function showGm(c: Context<CampaignEnv>): Reply<LiveView> {
  return c.body(c.var.room.gmView(), 200, {
    "Content-Type": "application/json",
  }) as Response as Reply<LiveView>;
}
