import type { ActionView } from "../../views/actions.js";
import { asList, type Values } from "./values.js";

function keyOf(campaign: string, action: ActionView): string {
  return `lychgate:form:${campaign}:${action.id}`;
}

export function remember(campaign: string, action: ActionView, values: Values): void {
  localStorage.setItem(keyOf(campaign, action), JSON.stringify(values));
}

/** What these inputs held when the form was last sent, less any choice that is no longer on offer. */
export function remembered(campaign: string, action: ActionView, names: readonly string[]): Values {
  const values: Values = JSON.parse(localStorage.getItem(keyOf(campaign, action)) ?? "{}");
  const kept = action.fields.filter((field) => {
    const value = values[field.name];
    const isOffered = (id: unknown): boolean =>
      !("options" in field) || field.options.some((option) => option.id === id);
    return names.includes(field.name) && value !== undefined && asList(value).every(isOffered);
  });
  return Object.fromEntries(kept.map(({ name }) => [name, values[name]]));
}
