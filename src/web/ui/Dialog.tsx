import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button } from "./Button.js";
import { focusFirstIn, wayBack } from "./focus.js";
import "./dialog.css";

interface DialogProps {
  readonly title: string;
  readonly size?: "wide" | "full";
  readonly children: ReactNode;
  onClose(): void;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, size, children, onClose }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const [focusOpener] = useState(wayBack);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const stopFocusing = body.current && focusFirstIn(body.current);
    return () => {
      stopFocusing?.();
      dialog?.close();
      focusOpener();
    };
  }, [focusOpener]);
  return createPortal(
    <dialog
      ref={ref}
      className={`dialog ${size ?? ""}`}
      aria-labelledby={titleId}
      // A file picker and a nested dialog cancel too, and React brings those here.
      onCancel={(event) => event.target === ref.current && onClose()}
    >
      <div className="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <Button look="ghost" icon={X} label="Close" shortcut="Esc" onClick={onClose} />
      </div>
      <div ref={body} className="dialog-body" tabIndex={-1}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
