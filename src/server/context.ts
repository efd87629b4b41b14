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

/** The view is JSON already, so its type is stated here. */
export function showGm(c: Context<CampaignEnv>): Response & TypedResponse<LiveView, 200, "json"> {
  const response: Response = c.body(c.var.room.gmView(), 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<LiveView, 200, "json">;
}
