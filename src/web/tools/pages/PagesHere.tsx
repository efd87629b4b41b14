import type { ReactElement } from "react";
import { useTable } from "../../gm/table.js";
import { PageLine } from "./PageLine.js";

/** Who and what is at a place, people first. */
export function PagesHere({ place }: { readonly place: number }): ReactElement | null {
  const { pages, openTool } = useTable();
  const here = pages
    .filter((page) => page.place === place)
    .sort((a, b) => Number(b.kind === "person") - Number(a.kind === "person"));
  if (!here.length) return null;
  return (
    <ul className="pages-here plain no-print" aria-label="Who and what is here">
      {here.map((page) => (
        <PageLine key={page.id} page={page} onOpen={() => openTool("pages", page.title)} />
      ))}
    </ul>
  );
}
