import { useSyncExternalStore } from "react";

const KEY = "lychgate:adventure";

/** Has the next-scene panel show this adventure. */
export function bringToTable(name: string): void {
  sessionStorage.setItem(KEY, name);
  dispatchEvent(new Event(KEY));
}

function subscribe(onChange: () => void): () => void {
  addEventListener(KEY, onChange);
  return () => removeEventListener(KEY, onChange);
}

export function useAtTable(): string | null {
  return useSyncExternalStore(subscribe, () => sessionStorage.getItem(KEY));
}
