import { useMemo, useSyncExternalStore } from "react";
import { useTable } from "../gm/table.js";
import { alike, type Merged, merge } from "./merge.js";

/** Unsaved work on one thing, laid over what is saved. It outlasts Escape, a reload and another window's changes. */
export interface Draft<Value> extends Merged<Value> {
  readonly isChanged: boolean;
  edit(value: Value): void;
  /** Once it is saved. Removing the thing leaves its draft, for undo to bring back with it. */
  forget(): void;
  /** Asks first, since undo cannot bring it back. Returns whether it was discarded. */
  discard(): boolean;
}

/** `base` is what was saved when `value` was last edited. */
type Kept<Value> = [name: string, value: Value, base?: Value, clashes?: boolean];

function subscribe(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

function useKept<Value>(
  kind: string,
): [all: Kept<Value>[], keep: (name: string, kept?: Kept<Value>) => void] {
  const key = `lychgate:${kind}:${useTable().view.id}`;
  const read = (): string => localStorage.getItem(key) ?? "[]";
  const json = useSyncExternalStore(subscribe, read);
  const keep = (name: string, kept?: Kept<Value>): void => {
    const others = JSON.parse(read()).filter(([each]: Kept<Value>) => each !== name);
    localStorage.setItem(key, JSON.stringify(kept ? [...others, kept] : others));
    // The browser tells only the other windows.
    dispatchEvent(new Event("storage"));
  };
  return [useMemo(() => JSON.parse(json), [json]), keep];
}

/** The things of this kind that have a draft, the latest last. */
export function useDraftNames(kind: string): string[] {
  return useKept(kind)[0].map(([name]) => name);
}

/** `name` tells things of one `kind` apart. `saved` is the thing as the latest view has it, or a blank one. */
export function useDraft<Value>(kind: string, name: string | number, saved: Value): Draft<Value> {
  const [all, keep] = useKept<Value>(kind);
  const id = String(name);
  const [, mine = saved, base = saved, hasClashed = false] = all.find(([each]) => each === id) ?? [];
  const { value, clashes } = merge(base, mine, saved);
  const isChanged = !alike(value, saved);
  return {
    value,
    isChanged,
    clashes: isChanged && (clashes || hasClashed),
    edit: (next) => keep(id, alike(next, saved) ? undefined : [id, next, saved, clashes || hasClashed]),
    forget: () => keep(id),
    discard() {
      const isSure = confirm("Throw away what is not saved? Undo cannot bring it back.");
      if (isSure) keep(id);
      return isSure;
    },
  };
}
