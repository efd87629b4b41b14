import { useState } from "react";
import type { Step } from "../../engine/actions.js";
import type { FieldDescription } from "../../engine/input/field.js";
import type { ActionView } from "../../views/actions.js";
import type { Preview } from "../../views/preview.js";
import { useTable } from "../gm/table.js";
import type { RequestError } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { remember, remembered } from "./remembered.js";
import { asList, isBlank, startingValues, type Values } from "./values.js";

const PREVIEW_DELAY_MS = 120;

export interface ActionForm {
  readonly action: ActionView;
  /** The action's fields, less `who`. */
  readonly fields: readonly FieldDescription[];
  readonly values: Values;
  /** The names of those it is for, if it is for several characters. */
  readonly who?: readonly string[];
  readonly preview?: Preview;
  readonly error?: RequestError;
  /** Changes these values and keeps the rest. `undefined` leaves an input out. */
  set(changes: Values): void;
  setWho(names: readonly string[]): void;
  /** Resolves to whether it was done. */
  submit(secret?: boolean): Promise<boolean>;
}

export function isForSeveral(action: ActionView): boolean {
  return action.fields.some((field) => field.name === "who" && "many" in field && field.many);
}

/** The state of an action's form. `given` prefills it. A personal one does not assume the whole party. */
export function useActionForm(action: ActionView, given: Step, isPersonal = false): ActionForm {
  const table = useTable();
  const { view, selected } = table;
  const fields = action.fields.filter(({ name }) => !(isForSeveral(action) && name === "who"));
  const [values, setValues] = useState<Values>(() => {
    const { do: _, ...inputs } = given;
    const first = fields.find((field) => field.kind === "character" && !field.many && !field.optional);
    return {
      ...startingValues(fields),
      ...remembered(view.id, action),
      ...(first && selected[0] && { [first.name]: selected[0] }),
      ...inputs,
    };
  });
  const [error, setError] = useState<RequestError>();
  const party = view.characters.filter(({ inParty }) => inParty).map(({ name }) => name);
  // The cards' ticks say who it is for, until the form is told otherwise.
  const assumed = selected.length || (isPersonal && party.length > 1) ? selected : party;
  const who = isForSeveral(action) ? asList(values.who ?? assumed).map(String) : undefined;
  const inputs = Object.entries({ ...values, ...(who && { who }) }).filter(([, value]) => !isBlank(value));
  const step: Step = { ...Object.fromEntries(inputs), do: action.id };
  const set = (changes: Values): void => {
    setValues((before) => ({ ...before, ...changes }));
    setError(undefined);
  };
  return {
    action,
    fields,
    values,
    who,
    error,
    preview: usePreview(step),
    set,
    setWho: (names) => set({ who: names }),
    async submit(secret) {
      try {
        await table.act(step, secret);
        remember(view.id, action, values);
        return true;
      } catch (thrown) {
        setError(thrown as RequestError);
        return false;
      }
    },
  };
}

/** Nothing while the step is incomplete: that is no fault until the GM sends it. */
export function usePreview(step: Step): Preview | undefined {
  const { api, view } = useTable();
  return useFetched(() => api.preview.$post({ json: { step } }), [step, view.position], PREVIEW_DELAY_MS)
    .data;
}
