import { flushSync } from "react-dom";

/** Makes a change that adds something to fill in, brings that into view, and puts the cursor in its first field. */
export function fillInNext(change: () => void, added: () => Element | null | undefined): void {
  flushSync(change);
  const element = added();
  element?.querySelector<HTMLElement>("input, textarea, select")?.focus();
  element?.scrollIntoView({ block: "nearest" });
}

const CONTROLS = ":is(input, textarea, select, button, summary, a[href]):not(:disabled, [tabindex='-1'])";

function firstControlIn(within: HTMLElement): HTMLElement | undefined {
  // Tab stops at only the chosen one of a set of radio buttons.
  const usable = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => each.getClientRects().length > 0 && !each.matches("[type=radio]:not(:checked)"),
  );
  return usable.find((each) => each.closest("[data-first]")) ?? usable[0];
}

/**
 * Puts the focus on the first control marked `data-first` or inside what is, or else the first of all. What is within may still be loading, so it
 * keeps doing so until the focus is put to use or moved. Returns what stops it sooner.
 */
export function focusFirstIn(within: HTMLElement): () => void {
  const watch = new AbortController();
  const stop = (): void => watch.abort();
  let aimedAt = document.activeElement;
  const aim = (): void => {
    if (![aimedAt, document.body].includes(document.activeElement)) return void stop();
    (firstControlIn(within) ?? within).focus({ preventScroll: true });
    aimedAt = document.activeElement;
  };
  const observer = new MutationObserver(aim);
  observer.observe(within, { childList: true, subtree: true });
  watch.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["keydown", "pointerdown", "input"])
    within.addEventListener(type, () => aimedAt !== within && stop(), {
      capture: true,
      signal: watch.signal,
    });
  aim();
  return stop;
}

/** A `ref` for a form that opens away from the button that asked for it. */
export function focusOnArrival(form: HTMLElement | null): void {
  if (form) firstControlIn(form)?.focus();
}
