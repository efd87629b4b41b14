import type { PageKind } from "../../../games/common/pages/shelf.js";
import { useDraftNames } from "../../forms/useDraft.js";
import { useTable } from "../../gm/table.js";

/** What a new page starts with. */
export interface Beginning {
  readonly title: string;
  readonly kind?: PageKind;
}

/** A page by its title, or a new one that begins as this. */
export type Opened = Beginning & { readonly isEditing?: boolean; readonly isNew?: boolean };

/** A draft holds only changes, so a new page's goes by its beginning, and cannot be laid over another's. */
export function draftNameOf({ title, kind }: Beginning): string {
  return `new ${kind ?? ""} ${title}`.trim();
}

/** The page with the latest draft. One that was removed or undone has none, until it comes back. */
export function useUnfinishedPage(): Opened | undefined {
  const { pages } = useTable();
  return useDraftNames("pages")
    .flatMap((name): Opened[] => {
      const [word, kind, ...words] = name.split(" ");
      if (word !== "new") return pages.filter(({ id }) => id === name).map(({ title }) => ({ title }));
      const beginning = { title: words.join(" "), kind: (kind || undefined) as PageKind | undefined };
      return [{ ...beginning, isEditing: true, isNew: true }];
    })
    .at(-1);
}
