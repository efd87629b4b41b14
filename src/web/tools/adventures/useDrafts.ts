import { useState } from "react";
import type { Draft } from "./draft.js";

/** Unsaved work, by the adventure's saved name. It outlasts the dialog and the page. */
export function useDrafts(
  campaign: string,
): [drafts: ReadonlyMap<string, Draft>, keep: (name: string, draft: Draft | undefined) => void] {
  const key = `lychgate:adventures:${campaign}`;
  const stored = (): Map<string, Draft> => new Map(JSON.parse(localStorage.getItem(key) ?? "[]"));
  const [drafts, setDrafts] = useState(stored);
  const keep = (name: string, draft: Draft | undefined): void => {
    const next = stored();
    if (draft) next.set(name, draft);
    else next.delete(name);
    localStorage.setItem(key, JSON.stringify([...next]));
    setDrafts(next);
  };
  return [drafts, keep];
}
