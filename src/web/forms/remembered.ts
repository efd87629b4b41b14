import type { FieldDescription } from "../../engine/input/field.js";
import type { ActionView } from "../../views/actions.js";
import { asList, type Values } from "./values.js";

/** Only what is in plain sight and likely to be wanted again: not people, prose or tucked-away fields. */
function isWorthKeeping(field: FieldDescription, value: unknown): boolean {
  if (field.rare || value === undefined) return false;
  if (field.kind === "choice")
    return asList(value).every((id) => field.options.some((option) => option.id === id));
  return ["number", "dice", "duration", "time"].includes(field.kind);
}

function keyOf(campaign: string, action: ActionView): string {
  return `lychgate:form:${campaign}:${action.id}`;
}

export function remember(campaign: string, action: ActionView, values: Values): void {
  localStorage.setItem(keyOf(campaign, action), JSON.stringify(values));
}

export function remembered(campaign: string, action: ActionView): Values {
  const values: Values = JSON.parse(localStorage.getItem(keyOf(campaign, action)) ?? "{}");
  const kept = action.fields.filter((field) => isWorthKeeping(field, values[field.name]));
  return Object.fromEntries(kept.map(({ name }) => [name, values[name]]));
}
