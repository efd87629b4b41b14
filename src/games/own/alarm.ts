import { within } from "../../engine/errors.js";
import { BadInput, type Holder, type TimerKind, type Topic, untilNext } from "../../engine/index.js";
import { durationOf, labelOf } from "./amounts.js";
import { OWN } from "./kinds.js";
import type { Trigger } from "./rule-set.js";
import { holderIn, type Run, type Scope, type Site, scopeOf } from "./scope.js";

/** A trigger of a rule set, with the timer that it runs on. */
export class Alarm {
  readonly name: string;
  readonly label: string;
  readonly isPersonal: boolean;
  readonly timer: TimerKind<Holder, null>;
  run: Run = () => {};
  private first: Run<number> = () => 0;
  private next?: Run<number>;

  constructor(
    readonly written: Trigger,
    rank: number,
    topic: Topic,
  ) {
    this.name = written.name;
    this.label = labelOf(written);
    this.isPersonal = written.for !== "party";
    this.timer = {
      of: "timer",
      id: `${OWN}trigger/${this.name}`,
      topic,
      phase: "recurring",
      rank: () => rank,
      // One with no label is bookkeeping.
      upcoming: written.label ? () => ({ text: this.label }) : undefined,
      fire: (holder) => {
        const scope = scopeOf(holder);
        // Wound first, so that its own steps can stop it.
        if (this.next) this.start(scope, this.next);
        this.run(scope);
      },
    };
  }

  /** It runs from when a character joins, or the set is added. */
  get startsByItself(): boolean {
    return !this.written.when && !this.written.waits;
  }

  link(site: Site): void {
    const { when, every, after, at, waits } = this.written;
    if ([when, at, every ?? after].filter(Boolean).length !== 1) {
      throw new BadInput('A trigger needs one way to fire: "when", "at", or "every" and "after".', ["name"]);
    }
    if (when && waits)
      throw new BadInput('Only a trigger on the clock can wait. Give this one an "if".', ["waits"]);
    const timed = (key: string, duration?: string): Run<number> | undefined =>
      duration ? within([key], () => durationOf(duration, site, this.label)) : undefined;
    this.next = at ? ({ campaign }) => untilNext(at, campaign.timeOfDay) : timed("every", every);
    this.first = timed("after", after) ?? this.next ?? this.first;
  }

  holderIn(scope: Scope): Holder {
    return this.isPersonal ? holderIn(scope) : scope.campaign;
  }

  isRunning(scope: Scope): boolean {
    return this.holderIn(scope).timers(this.timer).length > 0;
  }

  /** At least a second passes, so that no trigger can hold the clock still. */
  start(scope: Scope, after: Run<number> = this.first): void {
    this.holderIn(scope).start(this.timer, null, Math.max(1, after(scope)));
  }
}
