import { type ReactElement, useState } from "react";
import type { Note } from "../../engine/card.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { useTable } from "./table.js";

/** On a card, what matters now is spelled out, and the rest are titles that open. */
export function Notes({ notes }: { readonly notes: readonly Note[] }): ReactElement | null {
  const [openKey, setOpenKey] = useState<string>();
  if (!notes.length) return null;
  const all = keyed(notes, ({ title }) => title);
  return (
    <>
      {notes.some(({ pressing }) => !pressing) && (
        <div className="note-titles">
          {all
            .filter(([, { pressing }]) => !pressing)
            .map(([key, { title, text }]) => (
              <button
                key={key}
                type="button"
                title={text}
                aria-expanded={key === openKey}
                onClick={() => setOpenKey(key === openKey ? undefined : key)}
              >
                {title}
              </button>
            ))}
        </div>
      )}
      {all
        .filter(([key, { pressing }]) => pressing || key === openKey)
        .map(([key, note]) => (
          <NoteText key={key} note={note} />
        ))}
    </>
  );
}

export function NoteText({ note }: { readonly note: Note }): ReactElement {
  const { run } = useTable();
  return (
    <div className={`note ${note.pressing ? "pressing" : ""}`}>
      <p>
        <b>{note.title}.</b> {note.text}
      </p>
      {note.buttons && (
        <div className="row no-print">
          {note.buttons.map(({ label, step }) => (
            <Button key={label} small onClick={() => run(step)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
