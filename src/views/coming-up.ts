import type { Campaign } from "../engine/campaign.js";
import { holdersOf, isRunning } from "../engine/clock.js";
import { spelledOut } from "../engine/duration.js";
import { timerKinds, type Upcoming } from "../engine/timers.js";
import { clockReading } from "../games/common/time.js";

export interface ComingUp extends Upcoming {
  readonly seconds: number;
  /** A duration that `wait` takes. */
  readonly wait: string;
  readonly when: string;
}

/** Soonest first, in the order in which they will fire. */
export function comingUp(campaign: Campaign): ComingUp[] {
  const due = holdersOf(campaign).flatMap((holder) =>
    holder.state.timers.flatMap((timer) => {
      const { upcoming } = timerKinds.get(timer.kind);
      if (!upcoming || !isRunning(holder, timer)) return [];
      const seconds = timer.left;
      const when = clockReading(campaign, campaign.now + seconds);
      return [{ ...upcoming(holder, timer.data), seconds, wait: spelledOut(seconds), when }];
    }),
  );
  return due.sort((a, b) => a.seconds - b.seconds);
}
