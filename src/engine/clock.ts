import type { Campaign } from "./campaign.js";
import { Character } from "./character.js";
import { together } from "./dice/people.js";
import { BadInput } from "./errors.js";
import type { Holder } from "./holder.js";
import { Hook } from "./hooks.js";
import type { Timer } from "./world.js";

const MOST_EVENTS = 50_000;

/** A timer that `interrupts` has fired in the middle of a story, which goes on once this is over. */
export const interlude = new Hook<[campaign: Campaign]>("interlude");

/** One has fired at the table, and this much of the time that was to pass will not. */
export const timeStopped = new Hook<[campaign: Campaign, seconds: number]>("timeStopped");

export type RunningTimer = Timer & { readonly left: number };

/** In the order in which their timers fire. */
export function holdersOf(campaign: Campaign): Holder[] {
  return [...campaign.characters, ...campaign.places, campaign];
}

export function isRunning(holder: Holder, timer: Timer): timer is RunningTimer {
  return holder.campaign.rulebook.runs(timer, !(holder instanceof Character) || holder.inPlay);
}

/** Seconds until anything is due: `Infinity` if nothing is. */
export function untilNextTimer(campaign: Campaign): number {
  let soonest = Number.POSITIVE_INFINITY;
  for (const holder of holdersOf(campaign)) {
    for (const timer of holder.state.timers) {
      if (isRunning(holder, timer)) soonest = Math.min(soonest, timer.left);
    }
  }
  return soonest;
}

/** Moves the clock on, to no later than the next timer, and fires whatever is then due. */
function tick(campaign: Campaign, seconds: number): void {
  campaign.now += seconds;
  const holders = holdersOf(campaign).filter((holder) => holder.state.timers.length);
  for (const holder of holders) {
    const { timers } = holder.state;
    setTimers(
      holder,
      timers.map((timer) => (isRunning(holder, timer) ? { ...timer, left: timer.left - seconds } : timer)),
    );
  }
  together(holders, fireDue);
}

function setTimers(holder: Holder, timers: readonly Timer[]): void {
  holder.state = { ...holder.state, timers };
}

function fireDue(holder: Holder): void {
  for (;;) {
    const due = holder.state.timers.find((timer) => isRunning(holder, timer) && timer.left <= 0);
    if (!due) return;
    setTimers(
      holder,
      holder.state.timers.filter((timer) => timer !== due),
    );
    const { dice, rulebook } = holder.campaign;
    dice.during?.({ of: "timer", id: due.kind });
    dice.turnOf?.(holder instanceof Character ? holder.id : null);
    rulebook.timerKind(due.kind).fire?.(holder, due.data);
  }
}

/**
 * Passes the time that a rule asked for, through every moment at which something is due, the last included.
 * At the table it stops at a timer that `interrupts`. In a story, that makes an `interlude`.
 */
export function passTime(campaign: Campaign, where: "story" | "table" = "story"): void {
  let left = campaign.timeOwed;
  let moments = 0;
  campaign.timeOwed = 0;
  for (let next = untilNextTimer(campaign); left > 0 || next <= 0; next = untilNextTimer(campaign)) {
    const seconds = Math.min(left, next);
    const isInterrupted = campaign.state.timers.some(
      (timer) =>
        isRunning(campaign, timer) &&
        timer.left <= seconds &&
        campaign.rulebook.timerKind(timer.kind).interrupts,
    );
    tick(campaign, seconds);
    left -= seconds;
    if (isInterrupted && where === "story") campaign.announce(interlude, campaign);
    else if (isInterrupted && left > 0) {
      campaign.announce(timeStopped, campaign, left);
      left = 0;
    }
    // A GM's own trigger may fire without a word.
    if (Math.max(campaign.events.length, ++moments) > MOST_EVENTS) {
      throw new BadInput(`More than ${MOST_EVENTS} things would happen in that time. Wait in shorter steps.`);
    }
  }
}
