import type { PlaceView } from "../../../../views/gm.js";
import { useTable } from "../../../gm/table.js";

/** Those in the place who are ticked, or all who are there if none of them is. */
export function useChosenIn({ present }: PlaceView): readonly string[] {
  const { selected } = useTable();
  const ticked = present.filter((name) => selected.includes(name));
  return ticked.length ? ticked : present;
}
