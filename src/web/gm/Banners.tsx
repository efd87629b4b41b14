import type { ReactElement } from "react";
import { Button } from "../ui/Button.js";
import { useTable } from "./table.js";

/** What the GM must not miss. */
export function Banners({ connected }: { readonly connected: boolean }): ReactElement {
  const { view, change, tell } = useTable();
  return (
    <div role="alert" className="no-print">
      {view.paused && (
        <p className="banner">
          A player has raised the pause card. Stop, and check in with the table.
          <Button onClick={() => change((api) => api.pause.$delete()).catch(tell)}>Resume play</Button>
        </p>
      )}
      {!connected && (
        <p className="banner">
          Lychgate cannot be reached. Nothing is lost, and this page will catch up by itself.
        </p>
      )}
      {view.backupProblem && <p className="banner">The automatic backup failed. {view.backupProblem}</p>}
    </div>
  );
}
