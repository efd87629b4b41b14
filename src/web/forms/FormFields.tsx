import type { ReactElement } from "react";
import { Fields } from "./FieldInput.js";
import { fieldsNamed } from "./fields.js";
import type { ActionForm } from "./useActionForm.js";
import type { Values } from "./values.js";

interface FormFieldsProps<Inputs> {
  readonly form: ActionForm<Inputs>;
  /** All of the action's fields, if left out. */
  readonly names?: readonly (keyof Inputs & string)[];
}

/** Generated controls for a form's fields. A hand-made form uses it for those that need nothing special. */
export function FormFields<Inputs extends Values>({ form, names }: FormFieldsProps<Inputs>): ReactElement {
  const fields = names ? fieldsNamed(form.fields, names) : form.fields;
  return <Fields fields={fields} values={form.values} invalid={form.error?.path[0]} onChange={form.set} />;
}
