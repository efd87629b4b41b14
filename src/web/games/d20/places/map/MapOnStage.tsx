import { Maximize2, Tv } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { mapOf, type Plan } from "../../../../../games/d20/mortuary/plan.js";
import { useTable } from "../../../../gm/table.js";
import { Button } from "../../../../ui/Button.js";
import type { PlaceProps } from "../../../screens.js";
import { SelectedRules } from "./Legend.js";
import { MapView } from "./MapView.js";
import { useSelection } from "./useSelection.js";

export default function MapOnStage({ picture, place }: PlaceProps<Plan>): ReactElement {
  const { view, run, openTool } = useTable();
  const isShown = view.pictures.players.mapOnShow === place.id;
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
        <Button
          small
          icon={Tv}
          className="no-print"
          aria-pressed={isShown}
          title="The players' version, until the next scene"
          onClick={() => run({ do: "show.map", place: isShown ? undefined : place.name })}
        >
          {isShown ? "On the shared screen" : "Show to all"}
        </Button>
        <SelectedRules {...selection} />
      </div>
    </div>
  );
}
