import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Step } from "../../engine/actions.js";
import { EntryForm } from "../forms/EntryForm.js";
import { fieldsOf } from "../forms/fields.js";
import { type ActionId, unchecked } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { useTable } from "./table.js";

/** Too long for the dock. */
export const ENTRY_ACTIONS: readonly ActionId[] = [
  "character.add",
  "character.edit",
  "place.add",
  "place.edit",
];

export function EntryDialog({ step, onClose }: { readonly step: Step; onClose(): void }): ReactElement {
  const { view, run } = useTable();
  const kind = step.do.startsWith("place") ? "place" : "character";
  const edited =
    kind === "place"
      ? view.places.find(({ name }) => name === step.place)
      : view.characters.find(({ name }) => name === step.who);
  // The fields of adding serve for editing too: they still say which cannot be blank.
  const fields = fieldsOf(view, `${kind}.add`);
  const remove = (): void => {
    run(unchecked({ ...step, do: `${kind}.remove` }));
    onClose();
  };
  return (
    <Dialog title={edited ? `Edit ${edited.name}` : `Add a ${kind}`} size="wide" onClose={onClose}>
      <EntryForm
        step={unchecked(step)}
        fields={fields}
        sections={view.sections[kind]}
        current={edited?.entry}
        id={edited?.id}
        submitLabel={edited ? "Save" : `Add ${kind}`}
        onDone={onClose}
      >
        {edited && (
          <Button look="ghost" icon={Trash2} title="Undo brings it back" onClick={remove}>
            Remove
          </Button>
        )}
      </EntryForm>
    </Dialog>
  );
}
