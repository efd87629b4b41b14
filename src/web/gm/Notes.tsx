import { type ReactElement, useState } from "react";
import type { Note } from "../../engine/card.js";
import { unchecked } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { useTable } from "./table.js";

/** On a card, a note with a gist has a line. Of the rest, what matters now is spelled out, and others are titles that open. */
export function Notes({ notes }: { readonly notes: readonly Note[] }): ReactElement {
  const [openKey, setOpenKey] = useState<string>();
  const all = keyed(notes, ({ title }) => title);
  const lines = all.filter(([, { gist }]) => gist);
  const titles = all.filter(([, { gist, pressing }]) => !gist && !pressing);
  const opener = ([key, { title, text }]: [string, Note]): ReactElement => (
    <button
      key={key}
      type="button"
      title={text}
      aria-expanded={key === openKey}
      onClick={() => setOpenKey(key === openKey ? undefined : key)}
    >
      {title}
    </button>
  );
  return (
    <>
      {lines.length > 0 && (
        <ul className="plain note-lines">
          {lines.map(([key, note]) => (
            <li key={key} className={note.pressing ? "pressing" : undefined} data-tone={note.tone}>
              {opener([key, note])} {note.gist} <NoteButtons note={note} />
              {note.pressing && <span className="sr-only">(matters now)</span>}
              {key === openKey && <p>{note.text}</p>}
            </li>
          ))}
        </ul>
      )}
      {titles.length > 0 && <div className="note-titles">{titles.map(opener)}</div>}
      {all
        .filter(([key, { gist, pressing }]) => !gist && (pressing || key === openKey))
        .map(([key, note]) => (
          <NoteText key={key} note={note} />
        ))}
    </>
  );
}

export function NoteText({ note }: { readonly note: Note }): ReactElement {
  return (
    <div className={`note ${note.pressing ? "pressing" : ""}`}>
      <p>
        <b>{note.title}.</b> {note.text}
      </p>
      {note.buttons && (
        <div className="row no-print">
          <NoteButtons note={note} />
        </div>
      )}
    </div>
  );
}

function NoteButtons({ note }: { readonly note: Note }): ReactElement[] | undefined {
  const { run } = useTable();
  return note.buttons?.map(({ label, step }) => (
    <Button key={label} small className="no-print" onClick={() => run(unchecked(step))}>
      {label}
    </Button>
  ));
}
