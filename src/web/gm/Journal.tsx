import {
  type KeyboardEvent,
  type ReactElement,
  type SubmitEvent,
  useDeferredValue,
  useRef,
  useState,
} from "react";
import { useFetched } from "../net/useFetched.js";
import { JournalPages } from "./JournalPages.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";
import "./journal.css";

export function Journal(): ReactElement {
  const { view, api, act, tell } = useTable();
  const [typed, setTyped] = useState("");
  const [note, setNote] = useState("");
  const search = useDeferredValue(typed.trim());
  const [searchBox, noteBox] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  useKeys({ "/": () => searchBox.current?.focus(), j: () => noteBox.current?.focus() });
  const found = useFetched(search ? () => api.journal.$get({ query: { search } }) : null, [
    search,
    view.position,
  ]).data;
  const page = search ? found : view.journal;
  const ifEmpty = search ? "Nothing matches." : "Every roll will be written here, with its working.";
  const write = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!note.trim()) return;
    // Emptied at once, so that the next note can be begun. One that is refused comes back.
    setNote("");
    act({ do: "note", text: note }).catch((error) => {
      setNote((since) => `${note} ${since}`.trim());
      tell(error);
    });
  };
  return (
    <section className="journal" aria-labelledby="journal">
      <div className="column-title">
        <h2 id="journal" className="eyebrow">
          Journal
        </h2>
        <input
          ref={searchBox}
          className="no-print"
          type="search"
          aria-label="Search the journal"
          title="Search (/)"
          placeholder="Search"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={leaveOnEscape}
        />
      </div>
      <Announcement />
      {/* Keyed, so that each new action brings the list back to its top. */}
      <ol key={`${view.position} ${search}`} className="plain entries" aria-label="Newest first">
        {page && <JournalPages page={page} search={search} ifEmpty={ifEmpty} />}
      </ol>
      <form className="no-print" onSubmit={write}>
        <input
          ref={noteBox}
          aria-label="Write a note"
          title="Write a note (J)"
          placeholder="Write a note…"
          autoComplete="off"
          value={note}
          onChange={(event) => setNote(event.target.value)}
          onKeyDown={leaveOnEscape}
        />
      </form>
    </section>
  );
}

/** While a box has the cursor, the table's keys are only letters. */
function leaveOnEscape({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  if (key === "Escape") currentTarget.blur();
}

/** Reads each new result to a screen reader. */
function Announcement(): ReactElement {
  const { view } = useTable();
  const [latest] = view.journal.entries;
  const [opening] = useState(view.position);
  const isNew = latest?.position === view.position;
  const said = isNew
    ? latest.lines.map(({ text }) => text).join(" ")
    : view.redo
      ? `Undone: ${view.redo}.`
      : "Done.";
  return (
    <div className="sr-only" role="status">
      {view.position !== opening && <span key={view.position}>{said}</span>}
    </div>
  );
}
