import type { FieldDescription } from "../../../engine/input/field.js";
import { isRecord, same } from "../../../engine/json.js";
import type { WrittenStep } from "../../../engine/steps.js";
import { listed } from "../../../engine/words.js";
import type { ActionView } from "../../../views/actions.js";
import { asList, isBlank, type Values } from "../../forms/values.js";

const LONGEST_TEXT = 48;

/** A step in a line: its action's label, and the inputs that differ from the usual. */
export function inBrief(step: WrittenStep, actions: readonly ActionView[]): string {
  const repeats = Number(step.times ?? 1) === 1 ? "" : ` ×${step.times}`;
  if (step.steps) {
    const inner = step.steps.flatMap((each) => (each.do === "" ? [] : inBrief(each, actions)));
    return `${inner.join("; ")}${repeats && inner.length > 1 ? "; all that" : ""}${repeats}`;
  }
  const action = actions.find(({ id }) => id === step.do);
  const inputs = inputsInBrief(action?.fields ?? [], step);
  return `${action?.label ?? "An action that these rules lack"}${inputs && ` (${inputs})`}${repeats}`;
}

/** A scene with no title goes by its first action. */
export function titleOfDraft(step: WrittenStep, actions: readonly ActionView[]): string {
  const [first] = step.steps ?? [];
  if (step.scene) return step.scene;
  return first
    ? titleOfDraft(first, actions)
    : (actions.find(({ id }) => id === step.do)?.label ?? "A new scene");
}

function inputsInBrief(fields: readonly FieldDescription[], values: Values): string {
  return fields
    .filter(
      ({ name, initial }) =>
        !isBlank(values[name]) && ![initial, []].some((usual) => same(values[name], usual)),
    )
    .map((field) => valueInBrief(field, values[field.name]))
    .join(", ");
}

function valueInBrief(field: FieldDescription, value: unknown): string {
  const label = field.label.replace(/\b\p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase());
  if (value === null || value === false) return `${label}: no`;
  if (field.kind === "flag") return label;
  if (field.kind === "list") return `${label}: ${asList(value).length}`;
  if (field.kind === "group" && isRecord(value)) return inputsInBrief(field.fields, value) || label;
  if ("options" in field) {
    const names = listed(
      asList(value).map((id) => field.options.find((each) => each.id === id)?.label ?? `${id}`),
    );
    return field.kind === "choice" || ["who", "place"].includes(field.name) ? names : `${label}: ${names}`;
  }
  const text = String(value);
  if (field.kind === "text") return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  if (field.name === "for") return text;
  return label.endsWith(" (%)") ? label.replace("(%)", `${text}%`) : `${label} ${text}`;
}
