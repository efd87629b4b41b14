import { Course } from "../course.js";
import type { Plan } from "../plan.js";
import type { Findings } from "../tally.js";
import { Meter, MOST_BYTES, TOO_MANY } from "../traced/meter.js";
import { TracedRules } from "../traced/rules.js";
import { Seating, SHARED } from "../traced/seating.js";
import { Dashed, Inexact, TWINS } from "../traced/signals.js";
import { Tracer } from "../traced/tracer.js";
import { Counter } from "./counter.js";
import { TOO_TANGLED } from "./states.js";
import { twinsAmong } from "./twins.js";
import { Tangled } from "./weave.js";

export interface ExactFindings {
  readonly findings: Findings;
  /** Many rolls that the whole party shares tie their fortunes together, so `anyoneLost` is only a first guess. */
  readonly isEntangled: boolean;
}

/**
 * Counts every way that a plan can go. It begins with each character in a seat of their own, and with all the
 * tracer's hopes, and starts again with fewer of either whenever a rule shows that it must. What it learns of the
 * rules serves for the next plan too, which must have the same world, fields and policy.
 */
export class Reckoner {
  private readonly meter = new Meter(0);
  private dashed = new Set<string>();
  private groups: number[][] | undefined;
  private known: { readonly twins: string; readonly tracer: Tracer; readonly counter: Counter } | undefined;

  /** Throws `Inexact`. */
  count(plan: Plan, budget: number): ExactFindings {
    const isInherited = this.groups !== undefined;
    this.meter.allow(budget);
    try {
      return this.persevere(plan);
    } catch (signal) {
      const isOverBudget = signal instanceof Inexact && signal.reason === TOO_MANY;
      if (!(signal instanceof Inexact) || isOverBudget) throw signal;
      this.forget();
      // What an earlier plan needed may be what this one cannot afford.
      if (isInherited) return this.count(plan, budget);
      throw signal;
    } finally {
      if (this.meter.bytes > MOST_BYTES / 2) this.forget();
    }
  }

  private forget(): void {
    this.dashed = new Set();
    this.groups = undefined;
    this.known = undefined;
    this.meter.release();
  }

  private persevere(plan: Plan): ExactFindings {
    for (;;) {
      this.groups ??= [...Object.values(plan.world.characters).map(({ id }) => [id]), [SHARED]];
      try {
        return countWith(this.counterFor(plan, this.groups), plan);
      } catch (signal) {
        if (signal instanceof Dashed && !this.dashed.has(signal.hope)) this.dashed.add(signal.hope);
        else if (signal instanceof Tangled) this.groups = joined(this.groups, signal.members);
        else throw signal instanceof Dashed ? new Inexact(TOO_TANGLED) : signal;
        this.known = undefined;
      }
    }
  }

  private counterFor(plan: Plan, groups: readonly number[][]): Counter {
    const { meter, dashed, known } = this;
    const alone = dashed.has(TWINS)
      ? []
      : groups.flatMap((members) => (members.length === 1 ? members.filter(Boolean) : []));
    const twins = twinsAmong(alone, plan);
    if (known?.twins === String([...twins]) && known.tracer.reaches(plan.horizon)) return known.counter;
    this.known = undefined;
    meter.release();
    const tracer = new Tracer(meter, new Seating(groups, twins), dashed, plan.horizon);
    const counter = new Counter(plan, tracer, new TracedRules(plan, tracer));
    this.known = { twins: String([...twins]), tracer, counter };
    return counter;
  }
}

function joined(groups: readonly number[][], members: readonly number[]): number[][] {
  const inOrder = [
    ...members.filter(Boolean).sort((a, b) => a - b),
    ...members.filter((id) => id === SHARED),
  ];
  return [...groups.filter((group) => !group.some((id) => members.includes(id))), inOrder];
}

function countWith(counter: Counter, plan: Plan): ExactFindings {
  const course = new Course(plan, counter);
  course.follow(counter.opening(plan), (done) => plan.onProgress({ method: "exact", done }));
  const { findings } = course;
  for (const [tally, lines] of counter.tallied) {
    const again = new Course(plan, counter);
    again.follow(counter.opening(plan, tally));
    for (const line of lines) findings.adopt(again.findings, ...line);
  }
  return { findings, isEntangled: counter.isEntangled };
}
