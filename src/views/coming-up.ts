import type { Campaign } from "../engine/campaign.js";
import { asDuration } from "../engine/duration.js";
import type { Upcoming } from "../engine/timers.js";
import { scheduleOf } from "../games/common/schedule.js";
import { clockReading } from "../games/common/time.js";

export interface ComingUp extends Upcoming {
  /** What `clock.reschedule` takes. */
  readonly id: string;
  readonly seconds: number;
  /** A duration that `wait` takes. */
  readonly wait: string;
  readonly when: string;
}

/** Soonest first, in the order in which they will fire. */
export function comingUp(campaign: Campaign): ComingUp[] {
  return scheduleOf(campaign).map(({ id, text, unless, timer: { left } }) => ({
    id,
    text,
    unless,
    seconds: left,
    wait: asDuration(left),
    when: clockReading(campaign, campaign.now + left),
  }));
}
