import type { FieldDescription } from "../../engine/input/field.js";
import { isRecord } from "../../engine/json.js";

/** A form's values, as typed. The server reads them, so the browser checks none. */
export type Values = Readonly<Record<string, unknown>>;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === "";
}

export function isRequired(field: FieldDescription): boolean {
  return !field.optional && field.initial === undefined;
}

/** What a field holds before the GM touches it. */
export function startingValue(field: FieldDescription): unknown {
  if (field.initial !== undefined) return field.initial;
  if (!isRequired(field)) return undefined;
  if (field.kind === "group") return field.nullable ? null : startingValues(field.fields);
  return "options" in field && !field.many ? field.options[0]?.id : undefined;
}

export function startingValues(fields: readonly FieldDescription[]): Values {
  return Object.fromEntries(fields.map((field) => [field.name, startingValue(field)]));
}

export function asValues(value: unknown): Values {
  return isRecord(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return [value ?? []].flat();
}
