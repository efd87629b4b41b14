import { loosely } from "../../../engine/input/lookup.js";

/** `[[Title]]`, or `[[Title|other words]]`. */
export const LINK = /\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/g;

export function relinked(text: string, from: string, to: string): string {
  return text.replace(LINK, (link, title: string, words?: string) =>
    loosely(title) === loosely(from) ? `[[${to}${words ? `|${words}` : ""}]]` : link,
  );
}

/** For players, who cannot follow a link and must not learn where it leads. */
export function unlinked(text: string): string {
  return text.replace(LINK, (_, title: string, words?: string) => words ?? title);
}
