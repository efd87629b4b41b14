import { useState } from "react";
import type { BattleMap } from "../../../../../games/d20/mortuary/battle-map.js";
import type { Area } from "../../../../../games/d20/mortuary/grid.js";

export interface Selection {
  readonly map: BattleMap;
  /** A square, or a whole feature from the key. */
  readonly selected?: Area;
  select(area: Area): void;
}

/** What is selected lasts only as long as the map that it is on. */
export function useSelection(map: BattleMap): Selection {
  const [last, setLast] = useState<{ map: BattleMap; area: Area }>();
  return {
    map,
    selected: last?.map === map ? last.area : undefined,
    select: (area) => setLast({ map, area }),
  };
}
