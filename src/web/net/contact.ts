import { useSyncExternalStore } from "react";

/** Complaints that the host could not be reached, made since it was last heard from. */
const standing = new Set<Error>();
const outlived = new WeakSet<Error>();
const watchers = new Set<() => void>();

export function noteSilence<Complaint extends Error>(complaint: Complaint): Complaint {
  standing.add(complaint);
  return complaint;
}

export function noteContact(): void {
  if (!standing.size) return;
  for (const complaint of standing) outlived.add(complaint);
  standing.clear();
  for (const watcher of watchers) watcher();
}

function subscribe(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Whether this says that the host cannot be reached, and it has been reached since. */
export function useOutlived(complaint: unknown): boolean {
  return useSyncExternalStore(subscribe, () => complaint instanceof Error && outlived.has(complaint));
}
