import { Gauge } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import type { PanelProps } from "../screens.js";

/** The way in, for a game that has no rules until it is given some. */
export function NoRulesYet({ picture: sets }: PanelProps<readonly string[]>): ReactElement | null {
  const { view, openTool } = useTable();
  if (sets.length || view.game.id !== "any") return null;
  return (
    <div className="row no-print">
      <Button icon={Gauge} onClick={() => openTool("rule-sets")}>
        Add sanity, stress, or a rule that you write
      </Button>
    </div>
  );
}
