import type { ReactElement } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import type { Reckoning } from "../../../../games/true20/rituals/odds.js";
import { Fields } from "../../../forms/FieldInput.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import type { FormProps } from "../../screens.js";
import { Odds } from "./Odds.js";

export function RitualForm({ form }: FormProps): ReactElement {
  const { view, openTool } = useTable();
  const reckoning = form.preview?.picture as Reckoning | undefined;
  const able = view.characters.filter(({ inPlay, name }) => inPlay && name !== form.values.ritualist);
  const fields = form.fields.flatMap((field): FieldDescription[] => {
    if (!("options" in field)) return [field];
    if (field.name === "assistants")
      return [{ ...field, options: able.map(({ name }) => ({ id: name, label: name })) }];
    return field.options.length || !(field.optional || field.many) ? [field] : [];
  });
  const lacksEntity = fields.some(
    (field) => field.name === "entity" && "options" in field && !field.options.length,
  );
  return (
    <div className="ritual-form">
      <div className="stack">
        {lacksEntity && <p className="problem small">Describe the ghost or fiend first.</p>}
        <Fields fields={fields} values={form.values} invalid={form.error?.path[0]} onChange={form.set} />
      </div>
      <div className="stack">
        {reckoning && <Odds reckoning={reckoning} />}
        <div>
          <Button small onClick={() => openTool("ritual-designer")}>
            Design a ritual
          </Button>
        </div>
      </div>
    </div>
  );
}
