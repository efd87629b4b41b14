import { Trash2 } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { DraftNotice } from "../forms/DraftNotice.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";

interface EditorFootProps extends ComponentProps<typeof DraftNotice> {
  readonly problem: Error | undefined;
  /** Left out for what has not been saved yet. */
  readonly onRemove?: () => void;
  /** The buttons that save it. */
  readonly children: ReactNode;
}

export function EditorFoot({ draft, problem, onRemove, children }: EditorFootProps): ReactElement {
  return (
    <div className="dialog-buttons">
      {onRemove && (
        <Button look="ghost" icon={Trash2} title="Undo brings it back" onClick={onRemove}>
          Remove
        </Button>
      )}
      <div className="grow">
        <Problem error={problem} />
      </div>
      <DraftNotice draft={draft} />
      {children}
    </div>
  );
}
