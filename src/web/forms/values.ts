import type { FieldDescription } from "../../engine/input/field.js";
import { isRecord } from "../../engine/json.js";
import { RequestError } from "../net/request.js";
import { alike } from "./merge.js";

/** A form's values, as typed. The server reads them, so the browser checks none. */
export type Values = Readonly<Record<string, unknown>>;

export function isBlank(value: unknown): boolean {
  return value === undefined || (typeof value === "string" && !value.trim());
}

export function isRequired(field: FieldDescription): boolean {
  return !field.optional && field.initial === undefined;
}

/** What a field holds before the GM touches it. */
export function startingValue(field: FieldDescription): unknown {
  if (field.suggested !== undefined) return field.suggested;
  if (field.initial !== undefined) return field.initial;
  if (!isRequired(field)) return undefined;
  if (field.kind === "group") return field.nullable ? null : startingValues(field.fields);
  return "options" in field && !field.many ? field.options[0]?.id : undefined;
}

export function startingValues(fields: readonly FieldDescription[]): Values {
  return Object.fromEntries(fields.map((field) => [field.name, startingValue(field)]));
}

/** What `values` changes of what is saved. Throws for a blanked field, which the server would take as left alone. */
export function changesTo(saved: Values, values: Values, fields: readonly FieldDescription[]): Values {
  const changed = fields.filter(({ name }) => !alike(values[name], saved[name]));
  const blanked = changed.find(
    ({ name, nullable }) => isBlank(values[name]) && !nullable && !isBlank(saved[name]),
  );
  if (blanked)
    throw new RequestError(`${blanked.label} cannot be left blank. It was ${saved[blanked.name]}.`, 400, [
      blanked.name,
    ]);
  return Object.fromEntries(changed.map(({ name }) => [name, isBlank(values[name]) ? null : values[name]]));
}

export function asValues(value: unknown): Values {
  return isRecord(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return [value ?? []].flat();
}
