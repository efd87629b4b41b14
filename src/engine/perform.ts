import { attempt, type Step } from "./actions.js";
import type { Campaign } from "./campaign.js";
import { passTime } from "./clock.js";
import { refuse, within } from "./errors.js";
import { readFields } from "./input/record.js";

/** Does a step, then lets pass the time that it takes. Returns the reason if the rules refuse it outright. */
export function perform(campaign: Campaign, step: Step): string | undefined {
  const refusal = applyRule(campaign, step);
  if (!refusal) passTime(campaign);
  return refusal;
}

/** The first half of `perform`: the time is left owing, for a forecast to pass moment by moment. */
export function applyRule(campaign: Campaign, { do: id, ...given }: Step): string | undefined {
  const action = within(["do"], () => campaign.rulebook.action(id));
  const input = readFields(action.inputs, given, campaign);
  return attempt(campaign, () => {
    const reason = action.unavailable?.(campaign);
    if (reason) refuse(reason);
    action.rule(campaign, input);
  });
}
