import type { Campaign } from "../campaign.js";
import { BadInput, type Path, within } from "../errors.js";
import { isRecord } from "../json.js";
import { quoted } from "../words.js";
import {
  describeField,
  describeFields,
  type Field,
  type Fields,
  type InputOf,
  type Wording,
} from "./field.js";
import { findNamed } from "./lookup.js";

/** The values of `raw` under the names in `known`, however each was spelt. An unknown name is bad input. */
export function withKnownNames(known: readonly string[], raw: unknown): Record<string, unknown> {
  if (!isRecord(raw)) throw new BadInput(`Expected names with values, not ${quoted(raw)}.`);
  const values: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(raw)) {
    const name = within([written], () => findNamed(known, written, "field", (each) => [each]));
    if (name in values) throw new BadInput(`"${name}" is given twice.`, [written]);
    values[name] = value;
  }
  return values;
}

function isBlank(field: Field, raw: unknown): boolean {
  return raw === undefined || (raw === null && !field.nullable) || (typeof raw === "string" && !raw.trim());
}

/** Reads what was given, fills in each `initial`, and insists on the rest unless they are optional. */
export function readFields<Inputs extends Fields>(
  fields: Inputs,
  raw: unknown,
  campaign: Campaign,
): InputOf<Inputs> {
  const given = withKnownNames(Object.keys(fields), raw);
  const input: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = isBlank(field, given[name]) ? field.initial : given[name];
    if (value !== undefined) input[name] = within([name], () => field.read(value, campaign));
    else if (!field.optional) throw new BadInput(`${field.label} is missing ("${name}").`, [name]);
  }
  return input as InputOf<Inputs>;
}

export function group<Inputs extends Fields>(wording: Wording, fields: Inputs): Field<InputOf<Inputs>> {
  return {
    ...wording,
    shape: (campaign) => ({ kind: "group", fields: describeFields(fields, campaign) }),
    read: (raw, campaign) => readFields(fields, raw, campaign),
  };
}

/** A group that may also be written as a single value, which then stands for its field `name`. */
export function shorthand<Value>(name: string, field: Field<Value>): Field<Value> {
  return { ...field, read: (raw, campaign) => field.read(isRecord(raw) ? raw : { [name]: raw }, campaign) };
}

/** Data with a shape of its own, which no form is made for. `read` throws `BadInput`. */
export function custom<Value>(wording: Wording, read: Field<Value>["read"]): Field<Value> {
  return { ...wording, shape: () => ({ kind: "group", fields: [] }), read };
}

export function list<Value>(spec: Wording & { readonly most?: number }, item: Field<Value>): Field<Value[]> {
  const { most = 200, ...wording } = spec;
  return {
    initial: [],
    ...wording,
    shape: (campaign) => ({ kind: "list", item: describeField("item", item, campaign) }),
    read(raw, campaign) {
      const items: unknown[] = Array.isArray(raw) ? raw : [raw];
      if (items.length > most)
        throw new BadInput(`${wording.label}: the limit is ${most}, not ${items.length}.`);
      return items.map((each, index) => within([index], () => item.read(each, campaign)));
    },
  };
}

export function recordAt(path: Path, raw: unknown): Record<string, unknown> {
  if (isRecord(raw)) return raw;
  throw new BadInput(`Expected names with values here, not ${quoted(raw)}.`, path);
}

export function listAt(path: Path, raw: unknown): unknown[] {
  if (Array.isArray(raw ?? [])) return (raw ?? []) as unknown[];
  throw new BadInput(`"${path.at(-1)}" must be a list.`, path);
}
