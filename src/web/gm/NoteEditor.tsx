import { type ReactElement, type SubmitEvent, useState } from "react";
import { Button } from "../ui/Button.js";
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
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    if (typed === text) onClose();
    else act({ do: "note.edit", entry: position, text: typed }).then(onClose, tell);
  };
  return (
    <li className="journal-entry">
      <form className="stack" onSubmit={save}>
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
      </form>
    </li>
  );
}
