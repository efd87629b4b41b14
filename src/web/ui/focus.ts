import { flushSync } from "react-dom";

/** Makes a change that adds something to fill in, brings that into view, and puts the cursor in its first field. */
export function fillInNext(change: () => void, added: () => Element | null | undefined): void {
  flushSync(change);
  const element = added();
  element?.querySelector<HTMLElement>("input, textarea, select")?.focus();
  element?.scrollIntoView({ block: "nearest" });
}
