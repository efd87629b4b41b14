import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { Button } from "./Button.js";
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
  const titleId = useId();
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".dialog-body :is(input, textarea, select)")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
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
      <div className="dialog-body">{children}</div>
    </dialog>,
    document.body,
  );
}
