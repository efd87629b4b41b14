import { holdersOf, isRunning, type RunningTimer } from "../../engine/clock.js";
import { hashOf } from "../../engine/edition.js";
import {
  type Campaign,
  choice,
  defineAction,
  defineEvent,
  duration,
  type Field,
  type Holder,
  loosely,
  spelledOut,
} from "../../engine/index.js";
import type { Upcoming } from "../../engine/timers.js";

export interface Due extends Upcoming {
  readonly id: string;
  readonly holder: Holder;
  readonly timer: RunningTimer;
}

/** A holder has one timer for each kind and data. The data may be long, so it is hashed. */
function idOf(holder: Holder, { kind, data }: RunningTimer): string {
  return `${"id" in holder ? holder.id : 0}/${kind}/${hashOf(JSON.stringify(data)).toString(36)}`;
}

/** What the GM is told is coming up, in the order in which it will happen. */
export function scheduleOf(campaign: Campaign): Due[] {
  const due = holdersOf(campaign).flatMap((holder) =>
    holder.timers().flatMap((timer) => {
      const { upcoming } = campaign.rulebook.timerKind(timer.kind);
      return upcoming && isRunning(holder, timer)
        ? [{ ...upcoming(holder, timer.data), id: idOf(holder, timer), holder, timer }]
        : [];
    }),
  );
  return due.sort((a, b) => a.timer.left - b.timer.left);
}

export const rescheduled = defineEvent<{ text: string; from: number; to: number }>({
  id: "time.rescheduled",
  say: ({ text, from, to }) => `The GM moves “${text}” from ${spelledOut(from)} away to ${spelledOut(to)}.`,
});

const dueChoice = choice({
  label: "What",
  options: (campaign) =>
    scheduleOf(campaign).map(({ id, text, holder: { name } }) => ({
      id,
      label: text.includes(name) ? text : `${text} (${name})`,
    })),
});

/** By its id, or by its words, which find the soonest that has them. */
const dueField: Field<Due> = {
  ...dueChoice,
  read(raw, campaign) {
    const schedule = scheduleOf(campaign);
    const id =
      schedule.find(({ text }) => loosely(text) === loosely(String(raw)))?.id ??
      dueChoice.read(raw, campaign);
    return schedule.find((due) => due.id === id) as Due;
  },
};

export const reschedule = defineAction({
  id: "clock.reschedule",
  label: "Reschedule",
  help: "Corrects how long it is until something that is coming up.",
  inputs: {
    event: dueField,
    in: duration({ label: "Happens in" }),
  },
  unavailable: (campaign) => (scheduleOf(campaign).length ? undefined : "Nothing is coming up."),
  rule(campaign, input) {
    const to = campaign.rollDuration(input.in, "Time");
    const { holder, timer, text } = input.event;
    holder.start(campaign.rulebook.timerKind(timer.kind), timer.data, to);
    campaign.record(rescheduled, { text, from: timer.left, to });
  },
});
