import { type ReactElement, useState } from "react";
import { Button } from "../ui/Button.js";
import { Form } from "../ui/Form.js";
import { useTable } from "./table.js";

interface NoteEditorProps {
  readonly position: number;
  readonly text: string;
  onClose(): void;
}

/** A note in the journal, while it is edited. */
export function NoteEditor({ position, text, onClose }: NoteEditorProps): ReactElement {
  const { act, tell } = useTable();
  const [typed, setTyped] = useState(text);
  const save = async (): Promise<void> => {
    if (typed === text) onClose();
    else await act({ do: "note.edit", entry: position, text: typed }).then(onClose, tell);
  };
  return (
    <li className="journal-entry">
      <Form className="stack" onSend={save}>
        <textarea
          aria-label="The note"
          rows={4}
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed.
          autoFocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div className="row">
          <Button small type="submit" disabled={!typed.trim()}>
            Save
          </Button>
          <Button small look="ghost" onClick={onClose}>
            Cancel
          </Button>
        </div>
      </Form>
    </li>
  );
}
