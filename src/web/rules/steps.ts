import type { Step } from "../../engine/actions.js";
import type { ActionInputs } from "./generated.js";

export type ActionId = keyof ActionInputs;

/** A step that the type check has held against the rules. It may lack inputs, for a form to ask. */
export type KnownStep<Id extends ActionId = ActionId> = {
  [Each in Id]: { readonly do: Each } & ActionInputs[Each];
}[Id];

type NamesIn<Inputs> = Inputs extends unknown ? keyof Inputs : never;
type ValueIn<Inputs, Name> = Inputs extends unknown ? Inputs[Name & keyof Inputs] : never;

/** The inputs of one action, or all those of several. */
export type InputsOf<Id extends ActionId> = {
  readonly [Name in NamesIn<ActionInputs[Id]>]?: ValueIn<ActionInputs[Id], Name>;
};

/** For a step known only at run time: a rule's own button, a generated form, or an action that a GM defined. */
export function unchecked(step: Step): KnownStep {
  return step as KnownStep;
}
