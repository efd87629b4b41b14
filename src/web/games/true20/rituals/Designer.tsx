import { type ReactElement, useState } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import { Fields } from "../../../forms/FieldInput.js";
import { fieldsNamed, fieldsOf } from "../../../forms/fields.js";
import { usePreview } from "../../../forms/useActionForm.js";
import { useDraft, useDraftNames } from "../../../forms/useDraft.js";
import { startingValues, type Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import type { RequestError } from "../../../net/request.js";
import { EditorFoot } from "../../../tools/EditorFoot.js";
import { Button } from "../../../ui/Button.js";
import { Form } from "../../../ui/Form.js";
import { SavedRow } from "../../../ui/SavedRow.js";
import type { ToolProps } from "../../screens.js";
import { Rehearsal } from "./Rehearsal.js";

const SECTIONS = {
  Ritual: ["name", "ability", "fewestAssistants", "components"],
  Power: [
    "power",
    "powerDifficulty",
    "powerTime",
    "effects",
    "requiredPowers",
    "requiredLevel",
    "requiredRank",
    "fatiguing",
    "maintenance",
    "concentration",
  ],
  Aids: ["aids"],
  Costs: ["terrorLevel", "corrupts", "damage", "damagedAbility"],
  Outcome: ["success", "failure"],
};

/** A duration's box offers dice as its example, and a power's time is fixed. */
function withoutDice(field: FieldDescription): FieldDescription {
  const suggestions = ["1 round", "1 minute", "10 minutes", "1 hour"];
  return field.kind === "duration" ? { ...field, kind: "text", long: false, suggestions } : field;
}

export default function Designer({ subject, onClose }: ToolProps): ReactElement {
  const { view, act, openForm } = useTable();
  const designs = view.pictures["true20.rituals"]?.designs ?? [];
  const fields = fieldsOf(view, "ritual.design").map(withoutDice);
  const unfinished = useDraftNames("ritual").at(-1);
  const [turned, turnTo] = useState(subject ?? unfinished);
  const saved = designs.find(({ name }) => name === turned);
  const draft = useDraft<Values>("ritual", saved?.name ?? "", saved ?? startingValues(fields));
  const values = draft.value;
  const [error, setError] = useState<RequestError>();
  const sketch = usePreview({
    ...values,
    name: String(values.name || "Unnamed"),
    do: "ritual.design",
  })?.picture;
  const edit = (next: Values): void => {
    draft.edit(next);
    setError(undefined);
  };
  const save = (then?: () => void): Promise<void> =>
    act({ ...values, do: "ritual.design", replaces: saved?.name ?? null }).then(() => {
      draft.forget();
      onClose();
      then?.();
    }, setError);
  const perform = (): void =>
    openForm({ do: "ritual.perform", ritual: String(values.name).trim(), aids: [] });
  return (
    <Form className="stack" onSend={save}>
      <SavedRow
        label="Your rituals"
        noun="ritual"
        items={designs}
        open={saved}
        onOpen={(design) => turnTo(design?.name)}
      />
      <div className="ritual-designer">
        <div>
          {Object.entries(SECTIONS).map(([title, names]) => (
            <div key={title} className="entry-section">
              <h3>{title}</h3>
              <Fields
                fields={fieldsNamed(fields, names)}
                values={values}
                invalid={error?.path[0]}
                onChange={edit}
              />
            </div>
          ))}
        </div>
        <Rehearsal sketch={sketch} />
      </div>
      <EditorFoot
        draft={draft}
        problem={error}
        onRemove={saved && (() => act({ do: "ritual.discard", ritual: saved.name }).catch(setError))}
      >
        <Button onClick={() => save(perform)}>Save and perform</Button>
        <Button look="primary" type="submit">
          Save
        </Button>
      </EditorFoot>
    </Form>
  );
}
