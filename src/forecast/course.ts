import type { Campaign } from "../engine/campaign.js";
import { within } from "../engine/errors.js";
import { type Beat, isGroup, type ScriptStep } from "../engine/steps.js";
import { holds } from "../engine/story/conditions.js";
import { type Audience, follow } from "../engine/story/follow.js";
import { pickWay } from "../engine/story/live.js";
import { type DueCue, stepsOf, takeDue } from "../games/common/adventures/cues.js";
import { cached } from "./cached.js";
import { PLIGHTS, type Plan, type PlannedScene } from "./plan.js";
import { Findings, type Risk, type Tally } from "./tally.js";
import { Inexact } from "./traced/signals.js";

const MOST_CUES_AT_ONCE = 1_000;

export type Interlude<Paths> = (paths: Paths) => Paths;

/** What counts or simulates. `Paths` are all the ways that the story has come to a point, or the one way. */
export interface Follower<Paths> extends Pick<Audience<Paths>, "isEmpty" | "join"> {
  readonly none: Paths;
  /** Since the opening, to be expected or in this run. */
  readonly seconds: number;
  readonly harms: number;
  /** `interlude` is for the moments at which one of the GM's own events stops the clock. */
  play(paths: Paths, beat: Beat, interlude: Interlude<Paths>): Paths;
  /** The paths by what `work` answers on each. `key` is the same whenever the work is. */
  decide<Answer>(
    paths: Paths,
    key: unknown,
    work: (campaign: Campaign) => Answer,
  ): ReadonlyMap<Answer, Paths>;
  /** Marks paths as leading to an ending, and finds those that were so marked. */
  towards(paths: Paths, ending: number): Paths;
  endingIn(paths: Paths, ending: number): Paths;
  /** These two add to what they are given. */
  weigh(paths: Paths, risk: Risk): void;
  answer(paths: Paths, fields: readonly string[], tally: Tally): void;
}

/** Tells a plan's story to a follower, by the table's own interpreter, and adds up what is found on the way. */
export class Course<Paths> {
  readonly findings: Findings;
  private readonly audience: Audience<Paths>;
  private readonly cues = new Map<DueCue, readonly ScriptStep[]>();
  private scene = 0;
  private beatsPlayed = 0;
  private marks = 0;
  private onProgress: ((done: number) => void) | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly follower: Follower<Paths>,
  ) {
    const { none } = follower;
    const ways = plan.lastFork && isGroup(plan.lastFork.body) ? plan.lastFork.body : [];
    this.findings = new Findings(plan.scenes.length, ways.length);
    this.audience = {
      isEmpty: (paths) => follower.isEmpty(paths),
      join: (all) => (all.length ? follower.join(all) : none),
      act: (paths, beat) => this.act(paths, beat),
      split(paths, condition, written) {
        const sorted = within(written, () =>
          follower.decide(paths, condition, (campaign) => holds(campaign, condition)),
        );
        return [sorted.get(true) ?? none, sorted.get(false) ?? none];
      },
      pick(paths, open, fork) {
        const key = `${open.map(({ weight = 1 }) => weight)} at the fork ${fork.scene}`;
        const sorted = follower.decide(paths, key, (campaign) => pickWay(campaign, open, fork));
        return open.map((_, index) => sorted.get(index) ?? none);
      },
      begin: (paths, step: ScriptStep) =>
        ways.includes(step) ? follower.towards(paths, ways.indexOf(step)) : paths,
    };
  }

  /** From the opening to the end, once. */
  follow(opening: Paths, onProgress?: (done: number) => void): void {
    const { plan, follower, findings } = this;
    this.onProgress = onProgress;
    this.marks = 0;
    const watched = plan.plights.length ? [PLIGHTS] : [];
    let paths = opening;
    follower.answer(paths, watched, findings.atOpening);
    if (plan.overdue.length) {
      paths = this.interlude(paths);
      // Its losses count towards the first scene, if there is one.
      this.scene = -1;
      if (!plan.scenes.length) this.mark(paths);
    }
    plan.scenes.forEach(({ step }, index) => {
      this.scene = index;
      this.beatsPlayed = 0;
      paths = follow(step, paths, this.audience);
      this.mark(paths);
      follower.answer(paths, watched, findings.afterScenes[index] as Tally);
    });
    follower.answer(paths, plan.ask, findings.atEnd);
    findings.endings.forEach(({ risk, tally }, index) => {
      const ending = follower.endingIn(paths, index);
      if (follower.isEmpty(ending)) return;
      follower.weigh(ending, risk);
      follower.answer(ending, [...plan.ask, ...watched], tally);
    });
  }

  private act(before: Paths, beat: Beat): Paths {
    const { plan, follower } = this;
    const { beats, earlier, isStraight } = plan.scenes[this.scene] as PlannedScene;
    let paths = before;
    for (const slice of plan.slicesOf(beat)) {
      paths = within(beat.path, () => follower.play(paths, slice, this.interlude));
      const left = beats - ++this.beatsPlayed;
      if (isStraight && left > 0 && left % plan.stride === 0) this.mark(paths);
      this.onProgress?.(Math.min(1, (earlier + this.beatsPlayed) / plan.beats));
    }
    return paths;
  }

  /** Plays the cues that are due, one after another. Any that falls due meanwhile waits its turn. */
  private readonly interlude = (reaching: Paths): Paths => {
    const { follower } = this;
    const audience: Audience<Paths> = {
      ...this.audience,
      act: (paths, beat) => within(beat.path, () => follower.play(paths, beat, (same) => same)),
    };
    const done: Paths[] = [];
    for (let [going, played] = [reaching, 0]; !follower.isEmpty(going); played++) {
      if (played > MOST_CUES_AT_ONCE) throw new Inexact("The GM's own events keep setting one another off.");
      const next: Paths[] = [];
      for (const [due, paths] of follower.decide(going, takeDue, takeDue)) {
        if (!due) done.push(paths);
        else
          next.push(
            cached(this.cues, due, () => stepsOf(due)).reduce(
              (before, step) => follow(step, before, audience),
              paths,
            ),
          );
      }
      going = this.audience.join(next);
    }
    return this.audience.join(done);
  };

  private mark(paths: Paths): void {
    const { follower } = this;
    const moment = this.findings.momentAt(this.marks++, this.scene);
    moment.seconds += follower.seconds;
    moment.harms += follower.harms;
    follower.weigh(paths, moment.risk);
  }
}
