import type { ReactElement } from "react";
import { Fields } from "./FieldInput.js";
import { fieldsNamed } from "./fields.js";
import type { ActionForm } from "./useActionForm.js";

interface FormFieldsProps {
  readonly form: ActionForm;
  /** All of the action's fields, if left out. */
  readonly names?: readonly string[];
}

/** Generated controls for a form's fields. A hand-made form uses it for those that need nothing special. */
export function FormFields({ form, names }: FormFieldsProps): ReactElement {
  const fields = names ? fieldsNamed(form.fields, names) : form.fields;
  return <Fields fields={fields} values={form.values} invalid={form.error?.path[0]} onChange={form.set} />;
}
