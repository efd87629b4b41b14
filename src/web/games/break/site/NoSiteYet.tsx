import { WandSparkles } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";

export function NoSiteYet(): ReactElement {
  const { openTool } = useTable();
  return (
    <div className="row panel with-advice no-print">
      <p className="grow muted">
        No place is haunted yet. Have a ghost and its site made up, or add a place and tick “Haunted site”.
      </p>
      <Button look="primary" icon={WandSparkles} onClick={() => openTool("site-invent")}>
        Invent a haunted site
      </Button>
    </div>
  );
}
