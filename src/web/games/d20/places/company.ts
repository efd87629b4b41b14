import type { CharacterView, PlaceView } from "../../../../views/gm.js";
import { useTable } from "../../../gm/table.js";

/** Whom a place's buttons and forms are for, until the GM says otherwise. */
export interface Company {
  /** Those there who are ticked, or all who are there if none of them is. */
  readonly chosen: readonly string[];
  /** The first one there who has Spellcraft, or else the first one there. */
  readonly caster?: string;
  /** The worst hurt of the chosen. */
  readonly patient?: string;
}

function damageOf({ entry }: CharacterView): number {
  return Number(entry.damage ?? 0);
}

export function useCompanyIn({ present }: PlaceView): Company {
  const { view, selected } = useTable();
  const there = view.characters.filter(({ name }) => present.includes(name));
  const ticked = there.filter(({ name }) => selected.includes(name));
  const chosen = ticked.length ? ticked : there;
  return {
    chosen: chosen.map(({ name }) => name),
    caster: (there.find(({ entry }) => Object.hasOwn(entry.skills ?? {}, "spellcraft")) ?? there[0])?.name,
    patient: chosen.toSorted((a, b) => damageOf(b) - damageOf(a))[0]?.name,
  };
}
