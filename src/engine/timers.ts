import type { Campaign } from "./campaign.js";
import type { Character } from "./character.js";
import type { Holder } from "./holder.js";
import type { Place } from "./place.js";
import type { Topic } from "./topics.js";
import type { Timer } from "./world.js";

/** The order in which one holder's timers fire when they fall due together. */
const PHASES = ["ends", "onset", "recovery", "recurring", "place"] as const;

/** A line of "coming up". */
export interface Upcoming {
  readonly text: string;
  /** What would prevent it, as it reads after "unless": "they leave the bog". */
  readonly unless?: string;
}

export interface TimerKind<Owner = Holder, Data = unknown> {
  readonly of: "timer";
  readonly id: string;
  readonly topic?: Topic;
  readonly phase: (typeof PHASES)[number];
  /** Goes on for a character who is out of play. */
  readonly outlastsPlay?: boolean;
  /**
   * One of the campaign's, at which time stops for the GM: see `passTime`. It is the same in the players' version
   * of the world, so that time stops there too.
   */
  readonly interrupts?: boolean;
  /** Orders timers within a phase, lowest first. */
  rank?(data: Data): number;
  /** Left out for bookkeeping that the GM need not see coming. */
  upcoming?(owner: Owner, data: Data): Upcoming;
  /** Left out for a timer whose whole meaning is that it is running. */
  fire?(owner: Owner, data: Data): void;
}

function definer<Owner extends Holder>() {
  return <Data = null>(kind: Omit<TimerKind<Owner, Data>, "of">): TimerKind<Owner, Data> => ({
    of: "timer",
    ...kind,
  });
}

export const characterTimer = definer<Character>();
export const placeTimer = definer<Place>();
export const campaignTimer = definer<Campaign>();

/** Timers are kept in this order, so two holders with the same timers have the same list. */
export function firingOrder(kindOf: (id: string) => TimerKind): (a: Timer, b: Timer) => number {
  return (a, b) => {
    const [first, second] = [kindOf(a.kind), kindOf(b.kind)];
    return (
      PHASES.indexOf(first.phase) - PHASES.indexOf(second.phase) ||
      (first.rank?.(a.data) ?? 0) - (second.rank?.(b.data) ?? 0) ||
      compare(a.kind, b.kind) ||
      compare(JSON.stringify(a.data), JSON.stringify(b.data))
    );
  };
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
