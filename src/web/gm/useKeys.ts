import { useEffectEvent, useLayoutEffect } from "react";
import { TYPED_IN } from "../ui/focus.js";

/** By key: `d`, `1`, `/`, `Shift+1`, `Ctrl+k`. Ctrl is also ⌘. */
export type Keys = Readonly<Record<string, () => void>>;

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const isSign = key === "/" || key === "?";
  const base = isSign ? key : (digit ?? key.toLowerCase());
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && !isSign ? "Shift+" : ""}${base}`;
}

/** Shortcuts. They give way to a dialog, and (all but Ctrl-K) to a field that is being typed in. */
export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = nameOf(event);
    const isTyping = event.target instanceof Element && event.target.closest(`${TYPED_IN}, [role=menu]`);
    const press = Object.hasOwn(keys, name) && keys[name];
    if (!press || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
    if (isTyping && name !== "Ctrl+k") return;
    event.preventDefault();
    press();
  });
  // Before the first paint, so that no key pressed on sight of the screen is lost.
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
