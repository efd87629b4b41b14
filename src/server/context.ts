import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Step } from "../engine/actions.js";
import { BadInput } from "../engine/errors.js";
import type { Field, Fields, InputOf } from "../engine/input/field.js";
import { readFields } from "../engine/input/record.js";
import { isRecord } from "../engine/json.js";
import { quoted } from "../engine/words.js";
import { newWorld } from "../engine/world.js";
import { campaignOf } from "../games/index.js";
import type { Shelf } from "../store/shelf.js";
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

export function showGm(c: Context<CampaignEnv>): Response {
  return c.body(c.var.room.gmView(), 200, { "Content-Type": "application/json" });
}

// The fields of a request's body are checked like an action's, but none of them looks at a campaign.
const NO_CAMPAIGN = campaignOf(newWorld("d20"));

export async function bodyOf<Inputs extends Fields>(c: Context, fields: Inputs): Promise<InputOf<Inputs>> {
  const body = await c.req.text();
  return readFields(fields, parseJson(body || "{}"), NO_CAMPAIGN);
}

/** What to call the file that is the body of a request. */
export function fileName(c: Context): string {
  return c.req.query("name") || "The file";
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new BadInput("The body of the request is not JSON.");
  }
}

/** An object that someone else will check. */
export function record(label: string): Field<Record<string, unknown>> {
  return {
    label,
    shape: () => ({ kind: "group", fields: [] }),
    read(raw) {
      if (isRecord(raw)) return raw;
      throw new BadInput(`${label} must be an object, not ${quoted(raw)}.`);
    },
  };
}

export const step: Field<Step> = {
  ...record("The step"),
  read(raw, campaign) {
    const { do: id, ...inputs } = record("The step").read(raw, campaign);
    if (typeof id === "string") return { do: id, ...inputs };
    throw new BadInput('A step names its action with "do".');
  },
};
