import { useState } from "react";

const unsaved = new Map<string, unknown>();

/** A draft outlives its dialog, so that a stray Esc or a roll to be made loses nothing. */
export function useDraft<Draft>(key: string): [draft: Draft | undefined, keep: (draft?: Draft) => void] {
  const [draft, setDraft] = useState(unsaved.get(key) as Draft | undefined);
  const keep = (next?: Draft): void => {
    unsaved.set(key, next);
    setDraft(next);
  };
  return [draft, keep];
}
