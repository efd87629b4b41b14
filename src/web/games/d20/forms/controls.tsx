import type { ReactElement } from "react";
import type { Option } from "../../../../engine/input/field.js";
import { FieldInput } from "../../../forms/FieldInput.js";
import type { ActionForm } from "../../../forms/useActionForm.js";
import type { Values } from "../../../forms/values.js";
import { Segmented } from "../../../ui/Segmented.js";
import "./forms.css";

interface ControlProps<Inputs> {
  readonly form: ActionForm<Inputs>;
  /** The input that it sets. */
  readonly name: keyof Inputs & string;
  /** The field's own, if left out. */
  readonly label?: string;
}

/** A field's usual control, with its help left to the form around it. Nothing, if the action has no such field. */
export function Input<Inputs extends Values>({
  form,
  name,
  label,
}: ControlProps<Inputs>): ReactElement | undefined {
  const field = form.fields.find((each) => each.name === name);
  return (
    field && (
      <FieldInput
        field={{ ...field, label: label ?? field.label, help: undefined }}
        value={form.values[name]}
        invalid={form.error?.path[0] === name}
        onChange={(value) => form.put(name, value)}
      />
    )
  );
}

interface PickProps<Inputs> extends ControlProps<Inputs> {
  /** The field's own, if left out. */
  readonly options?: readonly Option[];
  /** For a choice that changes other inputs too. */
  onPick?(id: string): void;
}

/** Every option in sight, one click each. */
export function Pick<Inputs extends Values>({
  form,
  name,
  label,
  options,
  onPick,
}: PickProps<Inputs>): ReactElement {
  const field = form.fields.find((each) => each.name === name);
  const title = label ?? field?.label ?? "";
  return (
    <div className="field">
      <span className="label">{title}</span>
      <Segmented
        label={title}
        options={options ?? (field && "options" in field ? field.options : [])}
        value={String(form.values[name] ?? "")}
        onChange={onPick ?? ((id) => form.put(name, id))}
      />
    </div>
  );
}

/** The usual values at a click, and a box for any other. */
export function Presets<Inputs extends Values>(
  props: PickProps<Inputs> & { readonly label: string },
): ReactElement {
  const { form, name, label } = props;
  return (
    <div className="presets">
      <Pick {...props} />
      <input
        aria-label={label}
        aria-invalid={form.error?.path[0] === name}
        autoComplete="off"
        value={String(form.values[name] ?? "")}
        onChange={(event) => form.put(name, event.target.value)}
      />
    </div>
  );
}

export function plainOptions(...values: readonly string[]): Option[] {
  return values.map((id) => ({ id, label: id }));
}
