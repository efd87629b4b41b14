import { type ReactElement, useEffect, useEffectEvent } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import type { FormProps } from "../../screens.js";

export function EntityForm({ form }: FormProps<"entity.describe">): ReactElement {
  // Unless it was opened on one, it describes a new one, which may not take another's name.
  const start = useEffectEvent(() => form.set({ replaces: form.values.replaces ?? null }));
  useEffect(() => start(), []);
  return (
    <FormFields
      form={form}
      names={form.fields.map(({ name }) => name).filter((name) => name !== "replaces")}
    />
  );
}
