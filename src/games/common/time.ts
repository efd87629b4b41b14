import {
  BadInput,
  type Campaign,
  DAY,
  defineAction,
  defineEvent,
  definePart,
  duration,
  Hook,
  type Mechanic,
  number,
  optional,
  quoted,
  secondsIntoDay,
  spelledOut,
  text,
  time,
  timeOfDay,
} from "../../engine/index.js";
import { rest, restKinds } from "./rest.js";
import { reschedule, rescheduled, scheduleOf } from "./schedule.js";

/** The GM has moved the clock's hands. Timers keep what they had left, so one tied to an hour must re-aim. */
export const clockSet = new Hook<[campaign: Campaign]>("clockSet");

/** The date of day 1, for a campaign that uses our own calendar. */
const calendar = definePart<{ firstDay: number | null }>({
  id: "calendar",
  neverSecret: true,
  initial: { firstDay: null },
});

/** `Day 3, 23:40`, or `31 Oct 1893, 23:40`. */
export function clockReading(campaign: Campaign, at: number = campaign.now): string {
  const { firstDay } = campaign.get(calendar);
  const day = Math.floor(at / DAY);
  if (firstDay === null) return `Day ${day + 1}, ${timeOfDay(at)}`;
  const date = new Date((firstDay + day) * DAY * 1000);
  return `${date.toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" })}, ${timeOfDay(at)}`;
}

const waited = defineEvent<{ seconds: number }>({
  id: "time.waited",
  tone: "quiet",
  say: ({ seconds }) => `The clock moves on ${spelledOut(seconds)}.`,
});

function wait(campaign: Campaign, seconds: number): void {
  campaign.record(waited, { seconds });
  campaign.thenWait(seconds);
}

const handsMoved = defineEvent<{ reading: string }>({
  id: "time.set",
  say: ({ reading }) => `The clock is set to ${reading}.`,
});

function daysSince1970(date: string): number {
  const moment = new Date(`${date}T00:00Z`);
  if (Number.isNaN(moment.getTime()) || !moment.toISOString().startsWith(`${date}T`)) {
    throw new BadInput(`${quoted(date)} is not a date. Write year, month and day: 1893-10-31.`, ["date"]);
  }
  return moment.getTime() / 1000 / DAY;
}

export const passingTime: Mechanic = {
  id: "time",
  title: "Time",
  kinds: [calendar, waited, ...restKinds, handsMoved, rescheduled],
  actions: [
    defineAction({
      id: "wait",
      label: "Wait",
      help: "Lets time pass, without sleep, and resolves whatever falls due.",
      group: "Time",
      inputs: { for: duration({ label: "How long" }) },
      rule: (campaign, input) => wait(campaign, campaign.rollDuration(input.for, "Time")),
    }),
    defineAction({
      id: "wait.next",
      label: "Wait for the next event",
      help: "Lets time pass as far as the next thing that is coming up.",
      inputs: {},
      unavailable: reschedule.unavailable,
      rule: (campaign) => wait(campaign, scheduleOf(campaign)[0]?.timer.left ?? 0),
    }),
    rest,
    defineAction({
      id: "clock.set",
      label: "Set the clock",
      help: "Changes the day and hour. No time passes, so every timer keeps what it had left.",
      group: "Time",
      inputs: {
        day: optional(number({ label: "Day", min: 1, max: 999_999 })),
        time: optional(time({ label: "Time" })),
        date: optional(
          text({
            label: "Calendar date",
            help: "Such as 1893-10-31, to show dates in place of day numbers.",
          }),
        ),
      },
      rule(campaign, { day, time, date }) {
        const days = day ? day - 1 : Math.floor(campaign.now / DAY);
        campaign.now = days * DAY + (time ? secondsIntoDay(time) : campaign.timeOfDay);
        if (date) campaign.set(calendar, { firstDay: daysSince1970(date) - days });
        else if (day) campaign.set(calendar, { firstDay: null });
        campaign.record(handsMoved, { reading: clockReading(campaign) });
        campaign.announce(clockSet, campaign);
      },
    }),
    reschedule,
  ],
};
