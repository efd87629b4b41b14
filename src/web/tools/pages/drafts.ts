import type { PageKind } from "../../../games/common/pages/shelf.js";

/** What a new page starts with. */
export interface Beginning {
  readonly title: string;
  readonly kind?: PageKind;
}

/** A draft holds only changes, so a new page's goes by its beginning, and cannot be laid over another's. */
export function draftNameOf({ title, kind }: Beginning): string {
  return `new ${kind ?? ""} ${title}`.trim();
}

/** Nothing, if the name is a saved page's id. */
export function beginningOf(draftName: string): Beginning | undefined {
  const [word, kind, ...title] = draftName.split(" ");
  if (word === "new") return { title: title.join(" "), kind: (kind || undefined) as PageKind | undefined };
}
