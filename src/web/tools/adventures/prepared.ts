import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { LiveView } from "../../../views/live.js";
import { useTable } from "../../gm/table.js";
import { useFetched } from "../../net/useFetched.js";

export function adventuresIn(view: LiveView): AdventuresPicture {
  return view.pictures.adventures;
}

/** An adventure as it now stands. Nothing while it is being fetched. */
export function useAdventure(id: unknown): PreparedAdventure | undefined {
  const { view, api } = useTable();
  const { adventures, onTable } = adventuresIn(view);
  const heading = adventures.find((each) => each.id === id);
  const param = heading && heading.id !== onTable?.id && { adventure: encodeURIComponent(heading.id) };
  const { data } = useFetched(param ? () => api.adventures[":adventure"].$get({ param }) : null, heading);
  return [onTable ?? undefined, data].find((each) => each?.id === id && each?.edition === heading?.edition);
}

/** The scenes that a forecast of what is left passes over. One that is on the clock is counted when it falls due. */
export function doneWith(adventure: PreparedAdventure | undefined): string[] {
  return adventure ? [...adventure.played, ...adventure.skipped, ...adventure.cued] : [];
}
