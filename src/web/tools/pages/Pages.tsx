import { FileDown, Plus } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { loosely } from "../../../engine/input/lookup.js";
import { fileStem } from "../../../formats/exported-file.js";
import type { PageKind } from "../../../games/common/pages/shelf.js";
import { useDraftNames } from "../../forms/useDraft.js";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { saveAs, upload } from "../../net/gm.js";
import { useFetched } from "../../net/useFetched.js";
import { Button } from "../../ui/Button.js";
import { FileButton, takingFiles } from "../../ui/FileButton.js";
import { Problem } from "../../ui/Problem.js";
import { Segmented } from "../../ui/Segmented.js";
import { draftNameOf, type Opened, useUnfinishedPage } from "./drafts.js";
import { PageEditor } from "./PageEditor.js";
import { PageLine } from "./PageLine.js";
import { PageReader } from "./PageReader.js";
import { CLUES, NEW_PERSON } from "./subjects.js";
import "./pages.css";

const MOST_LISTED = 200;
const SHELVES = [
  { id: "all", label: "All" },
  { id: "person", label: "People" },
  { id: "clue", label: "Clues" },
  { id: "handout", label: "Handouts" },
  { id: "note", label: "Notes" },
] as const;

export default function Pages({ subject }: ToolProps): ReactElement {
  const { view, api, pages, openTool } = useTable();
  const drafts = useDraftNames("pages");
  const [shelf, setShelf] = useState<PageKind | "all">(subject === CLUES ? "clue" : "all");
  const [search, setSearch] = useState("");
  const [problem, setProblem] = useState<Error>();
  const titled = (title = ""): (typeof pages)[number] | undefined =>
    pages.find((each) => each.title === title) ??
    pages.find((each) => loosely(each.title) === loosely(title));
  const unfinished = useUnfinishedPage();
  const [made, setMade] = useState(subject ? undefined : unfinished);
  // A link, a list and Ctrl-K all turn the page by giving the tool another subject.
  const [lastSubject, setLastSubject] = useState(subject);
  if (subject !== lastSubject) {
    setLastSubject(subject);
    if (made?.title !== subject) setMade(undefined);
  }
  const opened = made ?? askedFor(subject, titled(subject) !== undefined);
  const heading = opened && !opened.isNew ? titled(opened.title) : undefined;
  const version = [heading?.id, view.pictures.pages.edition];
  const fetched = useFetched(
    heading ? () => api.pages[":page"].$get({ param: { page: heading.id } }) : null,
    version,
  ).data;
  const page = heading && fetched?.id === heading.id ? fetched : undefined;
  const found = useFetched(
    search.trim() ? () => api.search.$get({ query: { for: search } }) : null,
    [search, version],
    100,
  ).data;
  // A save ends by showing its page, unless the GM has turned to another or left meanwhile.
  const turns = useRef(0);
  const turn = turns.current;
  useEffect(() => () => void turns.current++, []);
  const open = (title: string): void => {
    turns.current++;
    setMade({ title });
    setProblem(undefined);
    openTool("pages", title);
  };
  const bringIn = (file: File): void =>
    void upload(api.pages, file).then(({ title }) => open(title), setProblem);
  const download = async (): Promise<void> =>
    saveAs(
      `${fileStem(view.settings.name, "campaign")}-pages.zip`,
      await (await api["pages-zipped"].$get()).blob(),
    );
  useEffect(
    () => void document.querySelector(".page-list [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [],
  );

  const words = search.trim().toLowerCase();
  const listed = pages
    .filter(({ kind }) => shelf === "all" || kind === shelf)
    .filter(({ id, title }) => title.toLowerCase().includes(words) || found?.some((each) => each.id === id));
  const isEditing = opened?.isEditing || (heading && drafts.includes(heading.id));
  return (
    <div className="pages" {...takingFiles(bringIn)}>
      <div className="page-list stack no-print">
        <div className="row">
          <Button
            look="primary"
            icon={Plus}
            onClick={() => setMade({ title: "", kind: shelf === "all" ? "person" : shelf, isEditing: true })}
          >
            New page
          </Button>
          <FileButton onFile={bringIn}>Open a file</FileButton>
          <Button
            look="ghost"
            icon={FileDown}
            label="Save all pages as Markdown"
            disabled={!pages.length}
            onClick={() => download().catch(setProblem)}
          />
        </div>
        <input
          type="search"
          aria-label="Search the pages"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Segmented label="Kind of page" options={SHELVES} value={shelf} onChange={setShelf} />
        <ul className="plain grow" aria-label="Pages">
          {listed.slice(0, MOST_LISTED).map((each) => (
            <PageLine
              key={each.id}
              page={each}
              isCurrent={each === heading}
              onOpen={() => open(each.title)}
            />
          ))}
          {listed.length > MOST_LISTED && (
            <li className="muted small">Search to find the other {listed.length - MOST_LISTED}.</li>
          )}
        </ul>
      </div>
      <div className="page-open stack">
        <Problem error={problem} />
        {opened && isEditing && (page || !heading) ? (
          <PageEditor
            key={page?.id ?? draftNameOf(opened)}
            page={page}
            beginning={opened}
            onSaved={(title) => turn === turns.current && open(title)}
            onLeft={() => (page ? open(page.title) : setMade({ title: "" }))}
          />
        ) : page ? (
          <PageReader
            key={page.id}
            page={page}
            onEdit={() => setMade({ title: page.title, isEditing: true })}
          />
        ) : (
          !heading && (
            <p className="aloud muted empty">
              A page is a person, a clue, a handout or a note. {pages.length ? "Choose one, begin" : "Begin"}{" "}
              a new one, or drop a Markdown note or a picture here.
            </p>
          )
        )}
      </div>
    </div>
  );
}

/** A title that no page has begins one. */
function askedFor(subject: string | undefined, exists: boolean): Opened | undefined {
  if (!subject || subject === CLUES) return undefined;
  if (subject.startsWith(NEW_PERSON))
    return { title: subject.slice(NEW_PERSON.length), kind: "person", isEditing: true };
  return { title: subject, isEditing: !exists };
}
