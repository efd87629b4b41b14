import type { ReactElement } from "react";
import type { FieldDescription } from "../../../engine/input/field.js";
import type { WrittenStep } from "../../../engine/steps.js";
import { Fields } from "../../forms/FieldInput.js";
import { isRequired, startingValue } from "../../forms/values.js";
import { worded } from "../../games/wording.js";
import { useTable } from "../../gm/table.js";
import { widened } from "./inputs.js";

/** Past this, an action shows only the fields that are in use. */
const MOST_FIELDS = 16;

interface Props {
  readonly step: WrittenStep;
  onChange(step: WrittenStep): void;
}

export function ActionInputs({
  step,
  invalid,
  onChange,
}: Props & { readonly invalid?: string | number }): ReactElement | null {
  const { view, pages } = useTable();
  const action = view.actions.find(({ id }) => id === step.do);
  if (!action) return null;
  const titles = pages
    .filter(({ kind }) => kind === "clue" || !step.do?.startsWith("clue."))
    .map(({ title }) => ({ id: title, label: title }));
  const withPages = (field: FieldDescription): FieldDescription =>
    "options" in field && field.names === "page" ? { ...field, options: titles } : field;
  const all = action.fields
    .filter(({ name }) => name !== "happens")
    .map((field) => widened(worded(withPages(field), step), step[field.name]));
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
