import type { ReactElement } from "react";
import { EntryForm } from "../forms/EntryForm.js";
import { fieldsOf } from "../forms/fields.js";
import { asValues } from "../forms/values.js";
import type { ToolProps } from "../games/screens.js";
import { useTable } from "../gm/table.js";

export default function HouseRules({ onClose }: ToolProps): ReactElement {
  const { view } = useTable();
  const current = asValues(view.pictures.houseRules);
  const fields = fieldsOf(view, "rules.set");
  return (
    <EntryForm
      step={{ do: "rules.set" }}
      // Here nothing is too rare to show, and a rule that has a value cannot be left blank.
      fields={fields.map((field) => ({ ...field, rare: false, initial: current[field.name] }))}
      sections={view.sections.houseRules}
      current={current}
      submitLabel="Save"
      onDone={onClose}
    />
  );
}
