import { Route } from "lucide-react";
import type { ReactElement } from "react";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";
import { GhostPanel } from "./GhostPanel.js";
import { NextMove } from "./NextMove.js";
import { PartyMap } from "./PartyMap.js";
import "./site.css";

export function Site(props: PlaceProps<SitePicture>): ReactElement {
  const { openTool } = useTable();
  const { picture, place } = props;
  return (
    <div className="stack haunted-site">
      {place.present.length > 0 && <NextMove {...props} />}
      {picture.points.length ? (
        <PartyMap {...props} />
      ) : (
        <div className="row panel with-advice">
          <p className="grow muted">
            This site's map is on your paper. Press “Move on” whenever the party reaches another point, and
            the moves are counted for you.
          </p>
          <Button icon={Route} className="no-print" onClick={() => openTool("site-map", place.name)}>
            Draw a map
          </Button>
        </div>
      )}
      <GhostPanel {...props} />
    </div>
  );
}
