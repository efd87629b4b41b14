import { TYPED_IN } from "./focus.js";

/** What most systems take for a double click. */
const GAP_MS = 500;
/** How many pixels a hand may wander between the two. */
const WANDER = { mouse: 10, touch: 28 };

const CONTROL = "button, a, label, summary, input, [role=option], [role^=menuitem], [data-acts]";

/**
 * Makes a double click do one thing, on every screen: the second press is dropped, whatever has come under the
 * pointer by then. A control with `data-repeats` takes every click, and `data-acts` makes any element a control.
 */
export function dropSecondClicks(): void {
  let first: { readonly press: PointerEvent; readonly control: Element; releasedAt: number } | undefined;
  let isDropping = false;
  const isNear = (
    { clientX, clientY, pointerType }: PointerEvent,
    { press }: { press: PointerEvent },
  ): boolean =>
    Math.hypot(clientX - press.clientX, clientY - press.clientY) <=
    WANDER[pointerType === "mouse" ? "mouse" : "touch"];
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true });

  on("pointerdown", (press) => {
    const target = press.target instanceof Element ? press.target : undefined;
    const control = target?.matches(TYPED_IN) ? undefined : target?.closest(CONTROL);
    const isRepeat = control === first?.control && control?.hasAttribute("data-repeats");
    isDropping = !!first && !isRepeat && press.timeStamp - first.releasedAt < GAP_MS && isNear(press, first);
    if (!isDropping)
      first = control && press.button === 0 ? { press, control, releasedAt: press.timeStamp } : undefined;
  });
  on("pointerup", ({ timeStamp }) => {
    if (first && !isDropping) first.releasedAt = timeStamp;
  });
  // Whoever moves away, or types, between two clicks means both.
  on("pointermove", (move) => {
    if (first && !isNear(move, first)) first = undefined;
  });
  on("keydown", (press) => {
    [first, isDropping] = [undefined, false];
    // An Enter that is held too long must not press whatever has the focus by then.
    const isOnButton = press.target instanceof Element && press.target.matches("button:not([data-repeats])");
    if (press.repeat && press.key === "Enter" && isOnButton) press.preventDefault();
  });
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"] as const) {
    on(type, (event) => {
      // A click with no count comes from a screen reader or a script.
      if (!isDropping || (type === "click" && event.detail === 0)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
}
