import { type ReactElement, useEffect, useRef, useState } from "react";
import type { JournalPage } from "../../views/journal.js";
import { useFetched } from "../net/useFetched.js";
import { JournalEntry } from "./JournalEntry.js";
import { useTable } from "./table.js";

interface Paging {
  readonly search: string;
  /** What to say if no page has an entry. */
  readonly ifEmpty?: string;
}

/** A page of entries, and those before it. */
export function JournalPages({
  page,
  search,
  ifEmpty,
}: Paging & { readonly page: JournalPage }): ReactElement {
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
  if (page) return <JournalPages page={page} search={search} ifEmpty={ifEmpty} />;
  return (
    <li ref={end} className="muted small">
      Earlier…
    </li>
  );
}
