import type { FieldDescription } from "../../../engine/input/field.js";
import { isRecord, same } from "../../../engine/json.js";
import type { WrittenStep } from "../../../engine/steps.js";
import { capitalised, counted, listed } from "../../../engine/words.js";
import type { ActionView } from "../../../views/actions.js";
import { asList, isBlank, type Values } from "../../forms/values.js";
import { conditionInWords, THEIR } from "./clauses.js";

const LONGEST_TEXT = 48;

/** These inputs follow their action's label as its object: "Wait 2 hours". */
const OBJECTS = ["place", "for", "page"];

/** What a step does, as one sentence. Nothing, if it is only words. */
export function asSentence(step: WrittenStep, actions: readonly ActionView[]): string {
  const doing = clauseOf(step, actions);
  return doing && `${capitalised(doing)}.`;
}

function clauseOf(step: WrittenStep, actions: readonly ActionView[]): string {
  const inOrder = (steps: readonly WrittenStep[] = []): string =>
    steps.flatMap((each) => clauseOf(each, actions) || []).join(", then ");
  const { steps, oneOf, times = 1, stopIf, only, uses } = step;
  const ways = oneOf?.map((way) => (way.scene ? `“${way.scene}”` : clauseOf(way, actions) || "nothing"));
  const body = ways ? `either ${listed(ways, "or")}` : steps ? inOrder(steps) : deedOf(step, actions);
  if (!body) return "";
  const [happens, otherwise] = [inOrder(step.happens as WrittenStep[]), inOrder(step.else)];
  return [
    step.if && `if ${conditionInWords(step.if)}, `,
    body,
    happens && ` to ${happens}`,
    only && ` for each if ${conditionInWords({ [THEIR]: only })}`,
    Number(times) !== 1 && `, ${steps && steps.length > 1 ? "all of it " : ""}${times} times`,
    stopIf && ` or until ${conditionInWords(stopIf)}`,
    uses !== undefined && `, at most ${counted(uses, "time")} in all`,
    otherwise && `; otherwise ${otherwise}`,
  ]
    .filter(Boolean)
    .join("");
}

/** An action's label, with the inputs that differ from the usual. */
function deedOf(step: WrittenStep, actions: readonly ActionView[]): string {
  const action = actions.find(({ id }) => id === step.do);
  if (!action) return step.do ? "an action that these rules lack" : "";
  const label = action.label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
  const takesObject = /^(enter|wait|clue\.|page\.)/.test(action.id);
  const object = action.fields.find(
    ({ name }) => takesObject && OBJECTS.includes(name) && !isBlank(step[name]),
  );
  const deed = !object
    ? label
    : object.name === "page"
      ? label.replace(/ a (\w+)/, ` the $1 “${step.page}”`)
      : `${label.split(" ")[0]} ${step[object.name]}`;
  const who = listed(asList(step.who).map(String));
  const inputs = inputsInBrief(
    action.fields.filter((field) => field !== object && !["who", "happens"].includes(field.name)),
    step,
  );
  return `${deed}${inputs && ` (${inputs})`}${who && ` for ${who}`}`;
}

/** A scene with no title goes by its first action. */
export function titleOfDraft(step: WrittenStep, actions: readonly ActionView[]): string {
  const [first] = step.steps ?? [];
  if (step.scene) return step.scene;
  if (step.oneOf) return "A fork";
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
    return field.kind === "choice" || field.name === "place" ? names : `${label}: ${names}`;
  }
  const text = String(value);
  if (field.kind === "text") return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  if (field.name === "for") return text;
  return label.endsWith(" (%)") ? label.replace("(%)", `${text}%`) : `${label} ${text}`;
}
