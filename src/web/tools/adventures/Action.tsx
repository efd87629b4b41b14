import type { ReactElement } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import type { ActionView } from "../../../views/actions.js";
import { Fields } from "../../forms/FieldInput.js";
import { isRequired, startingValue, startingValues } from "../../forms/values.js";
import { worded } from "../../games/wording.js";
import { useTable } from "../../gm/table.js";
import { UNCHOSEN } from "./draft.js";
import { widened } from "./inputs.js";

const GROUP = "steps";
const MOVING_ON = ["enter", "leave", "wait", "rest", "wait.next"];
/** These have screens of their own at the table, and are worth doing in a scene too. */
const CORRECTIONS = ["character.edit", "place.edit", "rules.set"];
/** Past this, an action shows only the fields that are in use. */
const MOST_FIELDS = 16;

interface Props {
  readonly step: WrittenStep;
  onChange(step: WrittenStep): void;
}

function menuOf(
  actions: readonly ActionView[],
  current: string | undefined,
): [title: string, ActionView[]][] {
  const rest = actions.filter(
    ({ id, unlisted }) =>
      !MOVING_ON.includes(id) && (!unlisted || CORRECTIONS.includes(id) || id === current),
  );
  const titles = new Set(rest.flatMap(({ group }) => group ?? []));
  return [
    ["Moving on", MOVING_ON.flatMap((wanted) => actions.filter(({ id }) => id === wanted))],
    ...[...titles].map((title): [string, ActionView[]] => [
      title,
      rest.filter(({ group }) => group === title),
    ]),
    ["Others", rest.filter(({ group }) => !group).sort((a, b) => a.label.localeCompare(b.label))],
  ];
}

export function ActionChoice({ step, onChange }: Props): ReactElement {
  const { actions } = useTable().view;
  const choose = (id: string): void => {
    const fields = actions.find((action) => action.id === id)?.fields ?? [];
    const body = id === GROUP ? { steps: [step.do ? { ...step, times: undefined } : UNCHOSEN] } : { do: id };
    onChange({ times: step.times, ...body, ...startingValues(fields.filter(isRequired)) });
  };
  return (
    <select
      className="grow"
      aria-label="What happens"
      value={step.steps ? GROUP : step.do}
      onChange={({ target }) => choose(target.value)}
    >
      {step.do === "" && <option value="">Choose what happens…</option>}
      {menuOf(actions, step.do).map(([title, members]) => (
        <optgroup key={title} label={title}>
          {members.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
      <option value={GROUP}>Several actions, repeated together</option>
    </select>
  );
}

export function ActionInputs({
  step,
  invalid,
  onChange,
}: Props & { readonly invalid?: string | number }): ReactElement | null {
  const action = useTable().view.actions.find(({ id }) => id === step.do);
  if (!action) return null;
  const all = action.fields.map((field) => widened(worded(field, step), step[field.name]));
  const isLong = all.length > MOST_FIELDS;
  const shown = all.filter((field) => !isLong || isRequired(field) || step[field.name] !== undefined);
  const spare = all.filter((field) => !shown.includes(field));
  const values = Object.fromEntries(
    shown.map(({ name, initial }) => [name, name in step ? step[name] : initial]),
  );
  const add = (name: string): void => {
    const field = spare.find((each) => each.name === name);
    if (field) onChange({ ...step, [name]: startingValue(field) ?? "" });
  };
  return (
    <>
      <p className="muted small">{action.help}</p>
      <Fields
        fields={isLong ? shown.map((field) => ({ ...field, rare: false })) : shown}
        values={values}
        invalid={invalid}
        onChange={(next) => onChange({ ...step, ...next })}
      />
      {spare.length > 0 && (
        <select
          className="adder"
          aria-label="Set something else"
          value=""
          onChange={({ target }) => add(target.value)}
        >
          <option value="">Set…</option>
          {spare.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
