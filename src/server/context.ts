import type { Context, TypedResponse } from "hono";
import type { Script } from "../scenario/scenario.js";
import type { Shelf } from "../store/shelf.js";
import type { LiveView } from "../views/live.js";
import type { Forecasters } from "./forecasters.js";
import type { Room, Rooms } from "./room.js";

/** How players reach a host. */
export interface Entrance {
  readonly playerOrigins: string[];
  readonly isInvited: boolean;
  /** Whether it is open is not the GM's screen's to change. */
  readonly isHeldOpen: boolean;
  invite(invited: boolean): Promise<void>;
}

/** What a host gives the routes. */
export interface Services {
  readonly shelf: Shelf;
  readonly rooms: Rooms;
  readonly doors: Entrance;
  readonly forecasters: Forecasters;
  /** Null where there is no network, and so nobody but the GM. */
  readonly gmSecret: string | null;
  /** The adventure that ships for a game. */
  sampleFor(game: string): Script;
}

export interface Env {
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
