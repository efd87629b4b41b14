import { flushSync } from "react-dom";

/** Where a key is a letter or a choice, and not a shortcut. */
export const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";

const FIELDS = "input, textarea, select";

/**
 * Makes a change that adds something to fill in, and puts the cursor in the first new field. If `added` finds the
 * whole of what is new, that is brought into view.
 */
export function fillInNext(change: () => void, added?: () => Element | null | undefined): void {
  const before = new Set(document.querySelectorAll(FIELDS));
  flushSync(change);
  const whole = added?.();
  const fields = [...(whole ?? document).querySelectorAll<HTMLElement>(FIELDS)];
  fields.find((field) => whole || !before.has(field))?.focus();
  whole?.scrollIntoView({ block: "nearest" });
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

/** Returns what puts the focus back where it is now. A menu will have closed by then, so its button stands for it. */
export function wayBack(): () => void {
  const active = document.activeElement;
  const menuButton = active?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  const opener = menuButton ? document.getElementById(menuButton) : active;
  return () => opener instanceof HTMLElement && opener.focus();
}

/** An arrow on a closed list chooses at once, and on one such as “Add…” that would add its first. So it opens instead. */
export function openBlankListsByArrow(): void {
  window.addEventListener("keydown", (event) => {
    const list = event.target;
    const isArrow = event.key === "ArrowDown" || event.key === "ArrowUp";
    if (!isArrow || !(list instanceof HTMLSelectElement) || list.value || !list.showPicker) return;
    event.preventDefault();
    list.showPicker();
  });
}
