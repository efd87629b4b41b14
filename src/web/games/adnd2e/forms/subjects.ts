import { useEffect, useEffectEvent, useRef } from "react";
import type { StairPicture } from "../../../../games/adnd2e/powers/picture.js";
import type { CharacterView } from "../../../../views/gm.js";
import type { ActionForm } from "../../../forms/useActionForm.js";
import { useTable } from "../../../gm/table.js";

export interface Subject extends CharacterView {
  readonly stair: StairPicture;
}

/**
 * Those whom the form is for. Sins are personal, so with no card ticked it does not open for the whole party,
 * as other forms do, but for the one character whom it `suits`, or for nobody.
 */
export function useSubjects(
  form: ActionForm,
  suits: (stair: StairPicture) => unknown = () => true,
): Subject[] {
  const { view, selected } = useTable();
  const all = view.characters.flatMap((each) =>
    each.pictures.powers ? { ...each, stair: each.pictures.powers } : [],
  );
  const narrow = useEffectEvent(() => {
    if (form.values.who !== undefined || selected.length) return;
    const likely = all.length > 1 ? all.filter(({ stair }) => suits(stair)) : all;
    form.setWho(likely.length === 1 ? likely.map(({ name }) => name) : []);
  });
  useEffect(() => narrow(), []);
  return all.filter(({ name }) => form.who?.includes(name));
}

/** Fills the form from its one subject, whenever that becomes someone else. */
export function usePrefill(
  { isRestored }: Pick<ActionForm, "isRestored">,
  subjects: readonly Subject[],
  fill: (subject: Subject) => void,
): void {
  const [only] = subjects.length === 1 ? subjects : [];
  const name = only?.name;
  const filledFor = useRef(isRestored ? name : undefined);
  const refill = useEffectEvent(() => {
    if (only && filledFor.current !== name) fill(only);
    filledFor.current = name;
  });
  useEffect(() => {
    if (name) refill();
  }, [name]);
}
