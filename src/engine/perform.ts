import { type Action, attempt, type Step } from "./actions.js";
import type { Campaign } from "./campaign.js";
import { passTime } from "./clock.js";
import { refuse, within } from "./errors.js";
import type { Fields, InputOf } from "./input/field.js";
import { readFields } from "./input/record.js";

/** Does a step, then lets pass the time that it takes. Returns the reason if the rules refuse it outright. */
export function perform(campaign: Campaign, step: Step): string | undefined {
  const refusal = applyRule(campaign, step);
  if (!refusal) passTime(campaign, "table");
  return refusal;
}

/** The first half of `perform`: the time is left owing, for a forecast to pass moment by moment. */
export function applyRule(campaign: Campaign, step: Step): string | undefined {
  return applyReadStep(campaign, readStep(campaign, step));
}

/** A step whose names have been looked up in one campaign. */
export interface ReadStep {
  readonly action: Action;
  readonly input: InputOf<Fields>;
}

export function readStep(campaign: Campaign, { do: id, ...given }: Step): ReadStep {
  const action = within(["do"], () => campaign.rulebook.action(id));
  return { action, input: readFields(action.inputs, given, campaign) };
}

export function applyReadStep(campaign: Campaign, { action, input }: ReadStep): string | undefined {
  if (campaign.dice.skips?.(action)) return undefined;
  campaign.dice.during?.({ of: "action", id: action.id });
  campaign.dice.turnOf?.(null);
  return attempt(campaign, () => {
    const reason = action.unavailable?.(campaign);
    if (reason) refuse(reason);
    action.rule(campaign, input);
  });
}
