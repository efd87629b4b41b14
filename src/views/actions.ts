import type { Action } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { describeFields, type FieldDescription } from "../engine/input/field.js";
import type { Mechanic } from "../engine/mechanic.js";

export interface ActionView
  extends Pick<Action, "id" | "label" | "help" | "group" | "secret" | "neverSecret" | "aside" | "unlisted"> {
  readonly fields: readonly FieldDescription[];
  /** Why it cannot be done now. */
  readonly unavailable?: string;
}

export function actionView(action: Action, campaign: Campaign): ActionView {
  const { id, label, help, group, secret, neverSecret, aside, unlisted } = action;
  const fields = describeFields(action.inputs, campaign);
  const unavailable = action.unavailable?.(campaign);
  return { id, label, help, group, secret, neverSecret, aside, unlisted, fields, unavailable };
}

export function actionViews(campaign: Campaign): ActionView[] {
  return campaign.rulebook.actions.map((action) => actionView(action, campaign));
}

/** A heading in a long form, and the names of the fields under it. */
export interface FormSection {
  readonly title: string;
  readonly names: readonly string[];
}

export interface FormSections {
  readonly character: readonly FormSection[];
  readonly place: readonly FormSection[];
  readonly houseRules: readonly FormSection[];
}

export function formSections({ rulebook }: Campaign): FormSections {
  const sections = (namesIn: (mechanic: Mechanic) => string[]): FormSection[] =>
    rulebook.mechanics
      .map((mechanic) => ({ title: mechanic.title, names: namesIn(mechanic) }))
      .filter(({ names }) => names.length);
  return {
    character: sections(({ characterEntry }) => Object.keys(characterEntry?.fields ?? {})),
    place: sections(({ placeEntry }) => Object.keys(placeEntry?.fields ?? {})),
    houseRules: sections(({ houseRules = [] }) => houseRules.map(({ id }) => id)),
  };
}
