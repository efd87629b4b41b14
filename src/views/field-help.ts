import type { FieldDescription } from "../engine/input/field.js";

/** What a field takes, for `--help` and the manual. */
export function valuesOf(field: FieldDescription): string {
  return [kindOf(field), field.nullable && "or none", ifLeftOut(field)].filter(Boolean).join("; ");
}

function ifLeftOut({ initial, optional }: FieldDescription): string {
  // An empty list goes without saying.
  if (initial !== undefined && String(initial) !== "") return `default ${JSON.stringify(initial)}`;
  return optional || initial ? "" : "required";
}

function kindOf(field: FieldDescription): string {
  switch (field.kind) {
    case "number":
      return `${field.min} to ${field.max}`;
    case "flag":
      return "yes or no";
    case "character":
    case "place":
      return field.many ? `${field.kind}s, by name` : `a ${field.kind}'s name`;
    case "choice": {
      const ids = field.options.map(({ id }) => id);
      if (field.varies) ids.push("the campaign's own");
      return `${field.many ? "any" : "one"} of ${ids.join(", ")}`;
    }
    case "group":
      return `{ ${field.fields.map((each) => `${each.name} (${valuesOf(each)})`).join(", ")} }`;
    case "list":
      return `a list, each ${kindOf(field.item)}`;
    case "dice":
      return "a number or dice";
    case "duration":
      return "a duration";
    case "time":
      return "a time of day";
    case "text":
      return "text";
  }
}
