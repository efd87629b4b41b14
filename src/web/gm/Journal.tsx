import { type ReactElement, type SubmitEvent, useDeferredValue, useEffect, useRef, useState } from "react";
import type { JournalPage } from "../../views/journal.js";
import { useFetched } from "../net/gm.js";
import { JournalEntry } from "./JournalEntry.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";
import "./journal.css";

export function Journal(): ReactElement {
  const { view, path, act, tell } = useTable();
  const [typed, setTyped] = useState("");
  const [note, setNote] = useState("");
  const search = useDeferredValue(typed.trim());
  const [searchBox, noteBox] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  useKeys({ "/": () => searchBox.current?.focus(), j: () => noteBox.current?.focus() });
  const route = `${path}/journal?search=${encodeURIComponent(search)}`;
  const found = useFetched<JournalPage>(search ? route : null, view.position).data;
  const page = search ? found : view.journal;
  const write = (event: SubmitEvent): void => {
    event.preventDefault();
    if (note.trim()) act({ do: "note", text: note }).then(() => setNote(""), tell);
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
        />
      </div>
      <Announcement />
      {/* Keyed, so that each new action brings the list back to its top. */}
      <ol key={`${view.position} ${search}`} className="plain entries" aria-label="Newest first">
        {page?.entries.length === 0 && (
          <li className="muted small">
            {search ? "Nothing matches." : "Every roll will be written here, with its working."}
          </li>
        )}
        {page && <Pages page={page} route={route} />}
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
        />
      </form>
    </section>
  );
}

/** A page of entries, and the next once the reader nears its end. */
function Pages({ page, route }: { readonly page: JournalPage; readonly route: string }): ReactElement {
  const [isNearEnd, setNearEnd] = useState(false);
  const end = useRef<HTMLLIElement>(null);
  const older = useFetched<JournalPage>(
    isNearEnd ? `${route}&before=${page.entries.at(-1)?.position}` : null,
  ).data;
  useEffect(() => {
    if (!end.current) return;
    const options = { root: end.current.parentElement, rootMargin: "400px" };
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && setNearEnd(true), options);
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      {page.entries.map((entry, index) => (
        <JournalEntry
          key={entry.position}
          entry={entry}
          showWhen={entry.when !== page.entries[index - 1]?.when}
        />
      ))}
      {older ? (
        <Pages page={older} route={route} />
      ) : (
        page.hasOlder && (
          <li ref={end} className="muted small">
            Earlier…
          </li>
        )
      )}
    </>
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
