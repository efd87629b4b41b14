import { within } from "../../engine/errors.js";
import { BadInput, type Holder, type Part, totalOf } from "../../engine/index.js";
import { amountOf, labelOf } from "./amounts.js";
import { LIMITS } from "./grammar.js";
import { OWN, type Voice } from "./kinds.js";
import type { Stage, Track } from "./rule-set.js";
import { holderIn, type Run, type Scope, type Site, type Source } from "./scope.js";

export interface Threshold {
  readonly stage: Stage;
  readonly at: Run<number>;
}

/** A score or a track: a bounded number, on each character or on the party. */
export class Gauge implements Source {
  readonly name: string;
  readonly label: string;
  readonly isPersonal: boolean;
  readonly min: number;
  /** The way in which it gets worse. */
  readonly worse: 1 | -1;
  /** Null in a player's world that lacks it, where it has no stage. */
  readonly part: Part<{ value: number | null }>;
  /** Mildest first. */
  thresholds: readonly Threshold[] = [];
  max: Run<number> = () => 0;
  start: Run<number> = () => 0;
  /** Whether some stage or condition has a modifier to it. */
  isModified = false;

  constructor(
    readonly written: Track,
    readonly path: readonly ["scores" | "tracks", number],
    readonly voice: Voice,
  ) {
    this.name = written.name;
    this.label = labelOf(written);
    this.isPersonal = written.for !== "party";
    this.min = written.min ?? (this.isScore ? -999 : 0);
    this.worse = written.worse === "lower" || this.isScore ? -1 : 1;
    this.part = { of: "part", id: `${OWN}value/${this.name}`, topic: voice.topic, initial: { value: null } };
  }

  get isScore(): boolean {
    return this.path[0] === "scores";
  }

  get isDrawn(): boolean {
    return !this.isScore && this.written.drawn !== "none";
  }

  /** The tag of the effects that change it. */
  get tag(): string {
    return this.part.id;
  }

  /** Compiles its amounts, once every gauge that they may name exists. */
  link(site: Site): void {
    const { min, worse, label } = this;
    const { max = 999, stages = [] } = this.written;
    const { start = this.isScore ? Math.max(0, min) : worse > 0 ? min : max } = this.written;
    if (typeof max === "number" && (max <= min || max > LIMITS.value)) {
      throw new BadInput(`"max" must be above ${min}, and at most ${LIMITS.value}.`, ["max"]);
    }
    const isOutside = (value: unknown): boolean =>
      typeof value === "number" && (value < min || (typeof max === "number" && value > max));
    if (isOutside(start)) throw new BadInput(`"start" must be from ${min} to ${max}.`, ["start"]);
    const most = within(["max"], () => amountOf(max, site));
    this.max = (scope) => Math.max(min, Math.min(LIMITS.value, most(scope)));
    this.start = within(["start"], () => amountOf(start, site, { label }));
    // A stage may bring modifiers, so where it begins cannot rest on them.
    const unmodified = site.sources
      .filter((source) => source instanceof Gauge)
      .map((gauge) => ({ ...gauge, read: (scope: Scope) => gauge.stored(scope) ?? 0 }));
    this.thresholds = stages.map((stage, index) =>
      within(["stages", index, "at"], () => {
        if (isOutside(stage.at))
          throw new BadInput(`${label} runs from ${min} to ${max}, so it is never ${stage.at}.`);
        if ((Number(stage.at) - Number(stages[index - 1]?.at)) * worse <= 0) {
          const way = worse > 0 ? 'higher. If lower is worse, say "worse: lower"' : "lower";
          throw new BadInput(`Stages go from mildest to worst, so this one must be ${way}.`);
        }
        return { stage, at: amountOf(stage.at, { ...site, sources: unmodified }) };
      }),
    );
  }

  holderIn(scope: Scope): Holder {
    return this.isPersonal ? holderIn(scope) : scope.campaign;
  }

  stored(scope: Scope): number | null {
    return this.holderIn(scope).get(this.part).value;
  }

  /** With today's modifiers. */
  readonly read = (scope: Scope): number => {
    const value = this.stored(scope) ?? Math.max(0, this.min);
    return this.isModified ? value + totalOf(scope.character?.modifiers(this.tag) ?? []) : value;
  };

  /** Stores as much of `value` as its bounds allow, and returns that. */
  put(scope: Scope, value: number): number {
    const kept = Math.max(this.min, Math.min(this.max(scope), value));
    this.holderIn(scope).set(this.part, { value: kept });
    return kept;
  }

  /** The index of the stage that it is in, or -1. */
  rank(scope: Scope, value = this.thresholds.length ? this.stored(scope) : null): number {
    return value === null
      ? -1
      : this.thresholds.findLastIndex(({ at }) => (value - at(scope)) * this.worse >= 0);
  }

  stage(scope: Scope): Stage | undefined {
    return this.thresholds[this.rank(scope)]?.stage;
  }
}
