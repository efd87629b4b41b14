import { PencilLine } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { SentStep } from "../../views/gm.js";
import { unchecked } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { useTable } from "./table.js";

/** After Undo or Cancel, offers the action's form as it was filled in. */
export function FormAgain({ isWanted }: { readonly isWanted: boolean }): ReactElement | null {
  const { view, openForm } = useTable();
  // An action that stopped waiting and left the journal as it was has been cancelled.
  const [waited, setWaited] = useState<{ id: string; sent: SentStep; position: number }>();
  const { pending, position } = view;
  if (pending && (waited?.id !== pending.id || waited.position !== position))
    setWaited({ id: pending.id, sent: pending, position });
  const isCancelled = waited?.position === position;
  const sent = isCancelled ? waited.sent : view.undone;
  const action = view.actions.find(({ id }) => id === sent?.step.do);
  if (!isWanted || pending || !sent || !action?.group || !action.fields.length) return null;
  return (
    <div className="row form-again small">
      <span className="muted grow">
        {isCancelled ? "Cancelled" : "Taken back"}: {action.label}
      </span>
      <Button
        small
        icon={PencilLine}
        onClick={() => openForm(unchecked(sent.step), sent.secret || undefined)}
      >
        Open its form again
      </Button>
    </div>
  );
}
