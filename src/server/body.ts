import type { Context, MiddlewareHandler } from "hono";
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

/** A middleware that reads one part of a request. Its type tells the screens' client what to send. */
type Reader<Part extends string, Sent, Read> = MiddlewareHandler<
  object,
  string,
  { in: Record<Part, Sent>; out: Record<Part, Read> }
>;

/** Checks a JSON body, for `c.req.valid("json")`. Unlike Hono's validator, it asks for no Content-Type. */
export function withBody<Inputs extends Fields>(
  fields: Inputs,
): Reader<"json", Partial<Record<keyof Inputs, unknown>>, InputOf<Inputs>> {
  return async (c, next) => {
    const body = await c.req.text();
    c.req.addValidatedData("json", readFields(fields, parseJson(body || "{}"), NO_CAMPAIGN));
    await next();
  };
}

type Query<Name extends string> = Partial<Record<Name, string>>;

/** Names the parameters of a query, for `c.req.valid("query")`. */
export function withQuery<Name extends string>(...names: Name[]): Reader<"query", Query<Name>, Query<Name>> {
  return async (c, next) => {
    c.req.addValidatedData("query", Object.fromEntries(names.map((name) => [name, c.req.query(name)])));
    await next();
  };
}

/** For a request whose whole body is a file, which `fileIn` reads. */
export const withFile = withQuery("name");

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
