import type { FieldDescription } from "../../../engine/input/field.js";
import { loosely } from "../../../engine/input/lookup.js";
import { isRecord, same } from "../../../engine/json.js";
import { asList, isBlank, type Values } from "../../forms/values.js";

/**
 * An action's inputs in their usual spelling, without blanks and defaults. A file may say `DC` for `dc`, and a form
 * gives "15" for 15. What no field knows is kept, for the rules to complain of.
 */
export function tidied(fields: readonly FieldDescription[], values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, raw]) => {
      const field = fields.find(({ name }) => loosely(name) === loosely(key));
      if (isBlank(raw)) return [];
      if (!field) return [[key, raw]];
      const value = tidiedValue(field, raw);
      const isImplied = same(value, field.initial) || (field.name === "who" && same(value, []));
      return isImplied ? [] : [[field.name, value]];
    }),
  );
}

function tidiedValue(field: FieldDescription, raw: unknown): unknown {
  if (raw === null) return raw;
  if (field.kind === "group") return isRecord(raw) ? tidied(field.fields, raw) : raw;
  if (field.kind === "list") return asList(raw).map((item) => tidiedValue(field.item, item));
  if (field.kind === "number" || field.kind === "dice")
    return /^-?\d+$/.test(String(raw)) ? Number(raw) : raw;
  if (field.kind === "flag") return /^(true|yes)$/i.test(String(raw)) || raw;
  if (!("options" in field)) return raw;
  const idOf = (given: unknown): unknown =>
    field.options.find(({ id, label }) => [id, label].map(loosely).includes(loosely(String(given))))?.id ??
    given;
  return field.many ? asList(raw).map(idOf) : idOf(raw);
}

/** A scene may name someone or something that the campaign does not hold yet. */
export function widened(field: FieldDescription, value: unknown): FieldDescription {
  if (!("options" in field) || !field.varies) return field;
  if (!field.options.length && !field.many) return { ...field, kind: "text", long: false, suggestions: [] };
  const strangers = asList(value)
    .map(String)
    .filter((name) => name && !field.options.some(({ id }) => id === name));
  return { ...field, options: [...field.options, ...strangers.map((id) => ({ id, label: id }))] };
}
