import { Course } from "../course.js";
import type { Plan } from "../plan.js";
import type { Findings } from "../tally.js";
import { Meter } from "../traced/meter.js";
import { TracedRules } from "../traced/rules.js";
import { Seating, SHARED } from "../traced/seating.js";
import { Dashed, Inexact, TWINS } from "../traced/signals.js";
import { Tracer } from "../traced/tracer.js";
import { Counter } from "./counter.js";
import { TOO_TANGLED } from "./spread.js";
import { twinsAmong } from "./twins.js";
import { Tangled } from "./weave.js";

export interface ExactFindings {
  readonly findings: Findings;
  /** Many rolls that the whole party shares tie their fortunes together, so `anyoneLost` is only a first guess. */
  readonly isEntangled: boolean;
}

/**
 * Counts every way that the plan can go. It begins with each character in a seat of their own, and with all the
 * tracer's hopes, and starts again with fewer of either whenever a rule shows that it must. Throws `Inexact`.
 */
export function exactly(plan: Plan, budget: number): ExactFindings {
  const meter = new Meter(budget);
  const dashed = new Set<string>();
  let groups = [...Object.values(plan.world.characters).map(({ id }) => [id]), [SHARED]];
  for (;;) {
    const alone = groups.flatMap((members) =>
      members.length === 1 && !dashed.has(TWINS) ? members.filter(Boolean) : [],
    );
    const seating = new Seating(
      groups,
      twinsAmong(
        alone,
        plan.world,
        plan.scenes.map(({ step }) => step),
      ),
    );
    try {
      const tracer = new Tracer(meter, seating, { dashed, horizon: plan.horizon });
      return count(plan, new Counter(plan, tracer, new TracedRules(plan, tracer)));
    } catch (signal) {
      if (signal instanceof Dashed && !dashed.has(signal.hope)) dashed.add(signal.hope);
      else if (signal instanceof Tangled) groups = joined(groups, signal.members);
      else throw signal instanceof Dashed ? new Inexact(TOO_TANGLED) : signal;
      meter.release();
    }
  }
}

function joined(groups: readonly number[][], members: readonly number[]): number[][] {
  const inOrder = [
    ...members.filter(Boolean).sort((a, b) => a - b),
    ...members.filter((id) => id === SHARED),
  ];
  return [...groups.filter((group) => !group.some((id) => members.includes(id))), inOrder];
}

function count(plan: Plan, counter: Counter): ExactFindings {
  const course = new Course(plan, counter);
  course.follow(counter.opening(), (done) => plan.onProgress({ method: "exact", done }));
  const { findings } = course;
  for (const [tally, lines] of counter.tallied) {
    const again = new Course(plan, counter);
    again.follow(counter.opening(tally));
    for (const line of lines) findings.adopt(again.findings, ...line);
  }
  return { findings, isEntangled: counter.isEntangled };
}
