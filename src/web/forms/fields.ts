import type { FieldDescription } from "../../engine/input/field.js";
import type { ActionView } from "../../views/actions.js";
import type { ActionId } from "../rules/steps.js";

export function fieldsOf(
  { actions }: { readonly actions: readonly ActionView[] },
  action: ActionId,
): readonly FieldDescription[] {
  return actions.find(({ id }) => id === action)?.fields ?? [];
}

/** In the order of `names`. */
export function fieldsNamed(
  fields: readonly FieldDescription[],
  names: readonly string[],
): FieldDescription[] {
  return names.flatMap((wanted) => fields.filter(({ name }) => name === wanted));
}
