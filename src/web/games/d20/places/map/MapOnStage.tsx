import { Maximize2 } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { mapOf, type Plan } from "../../../../../games/d20/mortuary/plan.js";
import { useTable } from "../../../../gm/table.js";
import { Button } from "../../../../ui/Button.js";
import type { PlaceProps } from "../../../screens.js";
import { SelectedRules } from "./Legend.js";
import { MapView } from "./MapView.js";
import { useSelection } from "./useSelection.js";

export default function MapOnStage({ picture, place }: PlaceProps<Plan>): ReactElement {
  const { openTool } = useTable();
  // Every view from the server brings a new copy of the plan, and only a different one is worth drawing.
  const plan = JSON.stringify(picture);
  const selection = useSelection(useMemo(() => mapOf(JSON.parse(plan)), [plan]));
  return (
    <div className="map-on-stage">
      <MapView {...selection} />
      <div className="stack">
        <Button
          small
          icon={Maximize2}
          className="no-print"
          onClick={() => openTool("battle-map", place.name)}
        >
          Enlarge, change or export
        </Button>
        <SelectedRules {...selection} />
      </div>
    </div>
  );
}
