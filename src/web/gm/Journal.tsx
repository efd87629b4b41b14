import {
  type KeyboardEvent,
  type ReactElement,
  type SubmitEvent,
  useDeferredValue,
  useEffect,
  useRef,
  useState,
} from "react";
import type { JournalPage } from "../../views/journal.js";
import { useFetched } from "../net/useFetched.js";
import { JournalEntry } from "./JournalEntry.js";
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
        {page && <Pages page={page} search={search} ifEmpty={ifEmpty} />}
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

interface Paging {
  readonly search: string;
  /** What to say if no page has an entry. */
  readonly ifEmpty?: string;
}

function Pages({ page, search, ifEmpty }: Paging & { readonly page: JournalPage }): ReactElement {
  const { entries, older } = page;
  const stillEmpty = entries.length ? undefined : ifEmpty;
  return (
    <>
      {entries.map((entry, index) => (
        <JournalEntry key={entry.position} entry={entry} showWhen={entry.when !== entries[index - 1]?.when} />
      ))}
      {older ? (
        <OlderPages key={older} before={older} search={search} ifEmpty={stillEmpty} />
      ) : (
        stillEmpty && <li className="muted small">{stillEmpty}</li>
      )}
    </>
  );
}

/** Fetched once the reader comes near. */
function OlderPages({ before, search, ifEmpty }: Paging & { readonly before: number }): ReactElement {
  const [isNear, setNear] = useState(false);
  const end = useRef<HTMLLIElement>(null);
  const { api } = useTable();
  const query = { search, before: String(before) };
  const page = useFetched(isNear ? () => api.journal.$get({ query }) : null).data;
  useEffect(() => {
    if (!end.current) return;
    const options = { root: end.current.parentElement, rootMargin: "400px" };
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && setNear(true), options);
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  if (page) return <Pages page={page} search={search} ifEmpty={ifEmpty} />;
  return (
    <li ref={end} className="muted small">
      Earlier…
    </li>
  );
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
