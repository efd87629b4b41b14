import { lazy, type ReactElement, Suspense } from "react";
import type { Plan } from "../../../../games/d20/mortuary/plan.js";
import type { PlaceProps } from "../../screens.js";

const MapOnStage = lazy(() => import("./map/MapOnStage.js"));

/** The generator and its ink load only for a place that has a map. */
export function PlaceMap(props: PlaceProps<Plan>): ReactElement {
  return (
    <Suspense>
      <MapOnStage {...props} />
    </Suspense>
  );
}
