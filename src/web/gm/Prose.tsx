import type { ReactElement } from "react";
import { loosely } from "../../engine/input/lookup.js";
import Markdown from "../ui/Markdown.js";
import { type Table, useTable } from "./table.js";

/** What a link opens: a page, or else a place, or else a scene of the adventure on the table. */
function targetOf({ view, pages, openTool, turnTo }: Table, title: string): (() => void) | undefined {
  const wanted = loosely(title);
  const page =
    pages.find((each) => each.title === title) ?? pages.find((each) => loosely(each.title) === wanted);
  if (page) return () => openTool("pages", page.title);
  const place = view.places.find(({ name }) => loosely(name) === wanted);
  if (place) return () => turnTo({ place: place.id });
  const scene = view.pictures.adventures.onTable?.steps.find(({ scene = "" }) => loosely(scene) === wanted);
  return scene && (() => turnTo({ scene: scene.id }));
}

/** The GM's Markdown, with links that work. `isNotes` is for what is not read aloud. */
export function Prose({
  text,
  isNotes,
}: {
  readonly text: string;
  readonly isNotes?: boolean;
}): ReactElement {
  const table = useTable();
  const link = (title: string, words: string): ReactElement => {
    const open = targetOf(table, title);
    return (
      <button
        type="button"
        className={`link ${open ? "" : "unwritten"}`}
        title={open ? undefined : `Write a page for ${title}`}
        onClick={open ?? (() => table.openTool("pages", title))}
      >
        {words}
      </button>
    );
  };
  return <Markdown text={text} link={link} className={isNotes ? "notes" : undefined} />;
}
