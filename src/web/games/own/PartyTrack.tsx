import type { ReactElement } from "react";
import type { TrackPicture } from "../../../games/own/card.js";
import { useTable } from "../../gm/table.js";
import type { PanelProps } from "../screens.js";
import { Track } from "./Track.js";

export function PartyTrack({ picture }: PanelProps<TrackPicture>): ReactElement {
  return <Track picture={picture} run={useTable().run} />;
}
