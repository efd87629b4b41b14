import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { wayBack } from "./focus.js";
import "./alarm.css";

function raise(dialog: HTMLDialogElement | null): void {
  if (!dialog?.isConnected || dialog.open) return;
  dialog.showModal();
  dialog.querySelector("h2")?.focus();
}

/** Goes above every other dialog, and only its own buttons end it. It takes the focus, so no key in flight presses one. */
export function Alarm({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const [dialog, focusAsBefore] = [ref.current, wayBack()];
    // After any dialog that opens with it, since the last to open is on top.
    const timer = setTimeout(() => raise(dialog));
    return () => {
      clearTimeout(timer);
      dialog?.close();
      focusAsBefore();
    };
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      className="alarm"
      role="alertdialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.preventDefault()}
      // A browser lets a second Escape through.
      onClose={() => raise(ref.current)}
    >
      <h2 id={titleId} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>,
    document.body,
  );
}
