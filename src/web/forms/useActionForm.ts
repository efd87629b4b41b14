import { useEffect, useEffectEvent, useState } from "react";
import type { Step } from "../../engine/actions.js";
import type { FieldDescription } from "../../engine/input/field.js";
import type { ActionView } from "../../views/actions.js";
import type { ActionPictures } from "../../views/pictures.js";
import type { Preview } from "../../views/preview.js";
import { useTable } from "../gm/table.js";
import type { RequestError } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { type ActionId, type InputsOf, type KnownStep, unchecked } from "../rules/steps.js";
import { remember, remembered } from "./remembered.js";
import { useDraft } from "./useDraft.js";
import { asList, isBlank, startingValues, type Values } from "./values.js";

const PREVIEW_DELAY_MS = 120;

type PictureOf<Id> = Id extends keyof ActionPictures ? ActionPictures[Id] : undefined;
type PreviewWith<Picture> = Omit<Preview, "picture"> & { readonly picture?: Picture };

/** The form of one action, or of any of several. */
export type FormOf<Id extends ActionId> = ActionForm<InputsOf<Id>, PictureOf<Id>>;

export interface ActionForm<Inputs = Values, Picture = unknown> {
  readonly action: ActionView;
  /** The action's fields, less `who`. */
  readonly fields: readonly (FieldDescription & { readonly name: keyof Inputs & string })[];
  readonly values: Inputs;
  /** The names of those it is for, if it is for several characters. */
  readonly who?: readonly string[];
  readonly preview?: PreviewWith<Picture>;
  readonly error?: RequestError;
  /** It opened with what was written in it before and never sent. */
  readonly isRestored: boolean;
  /** From now on, it outlasts being closed. */
  keepDraft(): void;
  /** As `Draft.discard`. */
  discardDraft(): boolean;
  /** Changes these values and keeps the rest. `undefined` leaves an input out. */
  set(changes: { readonly [Name in keyof Inputs]?: unknown }): void;
  /** As `set`, for one input whose name is a variable. */
  put(name: keyof Inputs & string, value: unknown): void;
  setWho(names: readonly string[]): void;
  /** Resolves to whether it was done. */
  submit(secret?: boolean): Promise<boolean>;
}

export function isForSeveral(action: ActionView): boolean {
  return action.fields.some((field) => field.name === "who" && "many" in field && field.many);
}

export interface FormHabits {
  /** It does not assume the whole party. */
  readonly isPersonal: boolean;
  readonly remembers: readonly string[];
}

/** The state of an action's form. `given` prefills it. */
export function useActionForm(
  action: ActionView,
  given: Step,
  { isPersonal, remembers }: FormHabits,
): ActionForm {
  const table = useTable();
  const { view, selected } = table;
  const fields = action.fields.filter(({ name }) => !(isForSeveral(action) && name === "who"));
  // Numbers and choices are quick to give again, and unsafe to find waiting. So only a form with words in it is kept.
  const draft = useDraft<Values | null>("form", JSON.stringify(given), null);
  const [isRestored] = useState(draft.isChanged);
  const [isWritten, setWritten] = useState(isRestored);
  const [values, setValues] = useState<Values>(() => {
    if (draft.value) return draft.value;
    const { do: _, ...inputs } = given;
    const first = fields.find((field) => field.kind === "character" && !field.many && !field.optional);
    return {
      ...startingValues(fields),
      ...remembered(view.id, action, remembers),
      ...(first && selected[0] && { [first.name]: selected[0] }),
      ...inputs,
    };
  });
  const keep = useEffectEvent(draft.edit);
  useEffect(() => {
    if (isWritten) keep(values);
  }, [isWritten, values]);
  const [error, setError] = useState<RequestError>();
  const party = view.characters.filter(({ inParty }) => inParty).map(({ name }) => name);
  // The cards' ticks say who it is for, until the form is told otherwise.
  const assumed = selected.length || (isPersonal && party.length > 1) ? selected : party;
  const who = isForSeveral(action) ? asList(values.who ?? assumed).map(String) : undefined;
  const inputs = Object.entries({ ...values, ...(who && { who }) }).filter(([, value]) => !isBlank(value));
  const step = unchecked({ ...Object.fromEntries(inputs), do: action.id });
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
    isRestored,
    keepDraft: () => setWritten(true),
    discardDraft: draft.discard,
    set,
    put: (name, value) => set({ [name]: value }),
    setWho: (names) => set({ who: names }),
    async submit(secret) {
      try {
        await table.act(step, secret);
        draft.forget();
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
export function usePreview<Id extends ActionId>(
  step: KnownStep & { do: Id },
): PreviewWith<PictureOf<Id>> | undefined {
  const { api, view } = useTable();
  const { data } = useFetched(
    () => api.preview.$post({ json: { step } }),
    [step, view.position],
    PREVIEW_DELAY_MS,
  );
  return data as PreviewWith<PictureOf<Id>> | undefined;
}
