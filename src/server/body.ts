import type { Context } from "hono";
import {
  BadInput,
  custom,
  type Field,
  type Fields,
  type InputOf,
  number,
  optional,
  quoted,
  type Step,
} from "../engine/index.js";
import { readFields } from "../engine/input/record.js";
import { isRecord } from "../engine/json.js";
import { emptyCampaign } from "../games/index.js";

// The fields of a request's body are checked like an action's, but none of them looks at a campaign.
const NO_CAMPAIGN = emptyCampaign("d20");

export async function bodyOf<Inputs extends Fields>(c: Context, fields: Inputs): Promise<InputOf<Inputs>> {
  const body = await c.req.text();
  return readFields(fields, parseJson(body || "{}"), NO_CAMPAIGN);
}

/** For a request whose whole body is a file. */
export async function fileIn(c: Context): Promise<{ name: string; bytes: Uint8Array }> {
  return { name: c.req.query("name") || "The file", bytes: new Uint8Array(await c.req.arrayBuffer()) };
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new BadInput("The body of the request is not JSON.");
  }
}

export function asRecord(label: string, raw: unknown): Record<string, unknown> {
  if (isRecord(raw)) return raw;
  throw new BadInput(`${label} must be an object, not ${quoted(raw)}.`);
}

/** An object that someone else will check. */
export function record(label: string): Field<Record<string, unknown>> {
  return custom({ label }, (raw) => asRecord(label, raw));
}

export const step = custom({ label: "The step" }, (raw): Step => {
  const { do: id, ...inputs } = asRecord("The step", raw);
  if (typeof id === "string") return { do: id, ...inputs };
  throw new BadInput('A step names its action with "do".');
});

/** Where in the journal the sender was looking. */
export const position = optional(number({ label: "Position", min: 0, max: Number.MAX_SAFE_INTEGER }));
