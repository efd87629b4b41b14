import { holdersOf, isRunning, type RunningTimer } from "../../engine/clock.js";
import {
  type Campaign,
  choice,
  defineAction,
  defineEvent,
  duration,
  type Holder,
  spelledOut,
} from "../../engine/index.js";
import type { Upcoming } from "../../engine/timers.js";

export interface Due extends Upcoming {
  readonly holder: Holder;
  readonly timer: RunningTimer;
}

/** What the GM is told is coming up, in the order in which it will happen. */
export function scheduleOf(campaign: Campaign): Due[] {
  const due = holdersOf(campaign).flatMap((holder) =>
    holder.timers().flatMap((timer) => {
      const { upcoming } = campaign.rulebook.timerKind(timer.kind);
      return upcoming && isRunning(holder, timer) ? [{ ...upcoming(holder, timer.data), holder, timer }] : [];
    }),
  );
  return due.sort((a, b) => a.timer.left - b.timer.left);
}

export const rescheduled = defineEvent<{ text: string; from: number; to: number }>({
  id: "time.rescheduled",
  say: ({ text, from, to }) => `The GM moves “${text}” from ${spelledOut(from)} away to ${spelledOut(to)}.`,
});

export const reschedule = defineAction({
  id: "clock.reschedule",
  label: "Reschedule",
  help: "Corrects how long it is until something that is coming up.",
  inputs: {
    event: choice({
      label: "What",
      options: (campaign) =>
        [...new Set(scheduleOf(campaign).map(({ text }) => text))].map((text) => ({ id: text, label: text })),
    }),
    in: duration({ label: "Happens in" }),
  },
  unavailable: (campaign) => (scheduleOf(campaign).length ? undefined : "Nothing is coming up."),
  rule(campaign, input) {
    const to = campaign.rollDuration(input.in, "Time");
    const [{ holder, timer, text }] = scheduleOf(campaign).filter((due) => due.text === input.event) as [Due];
    holder.start(campaign.rulebook.timerKind(timer.kind), timer.data, to);
    campaign.record(rescheduled, { text, from: timer.left, to });
  },
});
