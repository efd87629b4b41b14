import type { Campaign } from "../../engine/campaign.js";
import type { Beat } from "../../engine/steps.js";
import type { Follower, Interlude } from "../course.js";
import type { Risk, Tally } from "../tally.js";

/** Follows a story with random dice, time after time. Its one path either reaches a point or does not. */
export abstract class Player implements Follower<boolean> {
  readonly none = false;
  seconds = 0;
  harms = 0;
  private ending = -1;

  /** Over all runs, in the meter's units. */
  abstract readonly work: number;
  protected abstract reset(): void;
  protected abstract act(beat: Beat, interlude: Interlude<boolean>): void;
  protected abstract answerTo<Answer>(key: unknown, work: (campaign: Campaign) => Answer): Answer;
  /** The names of those who are lost. */
  protected abstract lost(): readonly string[];
  abstract answer(isReached: boolean, fields: readonly string[], tally: Tally): void;

  /** Begins a run. */
  opening(): boolean {
    this.seconds = 0;
    this.harms = 0;
    this.ending = -1;
    this.reset();
    return true;
  }

  isEmpty(isReached: boolean): boolean {
    return !isReached;
  }

  join(all: readonly boolean[]): boolean {
    return all.includes(true);
  }

  play(_: boolean, beat: Beat, interlude: Interlude<boolean>): boolean {
    this.act(beat, interlude);
    return true;
  }

  decide<Answer>(_: boolean, key: unknown, work: (campaign: Campaign) => Answer): Map<Answer, boolean> {
    return new Map([[this.answerTo(key, work), true]]);
  }

  towards(_: boolean, ending: number): boolean {
    this.ending = ending;
    return true;
  }

  endingIn(_: boolean, ending: number): boolean {
    return this.ending === ending;
  }

  weigh(_: boolean, risk: Risk): void {
    const lost = this.lost();
    risk.weight++;
    if (lost.length) risk.anyoneLost++;
    for (const name of lost) risk.lose(name, 1);
  }
}
