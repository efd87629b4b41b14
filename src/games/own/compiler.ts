import { type Path, within } from "../../engine/errors.js";
import { BadInput } from "../../engine/index.js";
import { amountOf, type Rolling } from "./amounts.js";
import { testOf } from "./comparisons.js";
import type { Gauge } from "./gauge.js";
import { LIMITS, verbOf } from "./grammar.js";
import type { Pieces } from "./pieces.js";
import type { Amount, OwnStep, Stage, Steps, Test, Verb, Verbs } from "./rule-set.js";
import type { Run, Site } from "./scope.js";

export type Compilers<Some extends Verb> = {
  readonly [Each in Some]: (step: Verbs[Each], at: Compiler) => Run;
};

/** A complaint whose path starts at the top of the set, so that the rules which led to it add nothing. */
export class Placed {
  constructor(readonly complaint: BadInput) {}
}

/** A rule on the way to a step. All but `rule` are a stage's. */
interface Link {
  readonly rule: string;
  readonly stage?: Stage;
  readonly gauge?: Gauge;
  isEased?: boolean;
  loop?: BadInput;
  run?: Run;
}

interface Course {
  readonly pieces: Pieces;
  readonly verbs: Compilers<Verb>;
  /** The steps of this rule so far, and of the whole set. */
  readonly spent: { rule: number; readonly set: { steps: number } };
  /** The rules that have led here. */
  readonly chain: readonly Link[];
  /** How often a step here may run. */
  readonly times: number;
}

const MOST_IN_A_SET = 10 * LIMITS.steps;

/**
 * Turns steps into closures. A table, a stage or an action that a step sets off is compiled in its place, so a
 * loop shows itself, and the most that a rule can do is known before it ever runs.
 */
export class Compiler {
  constructor(
    readonly site: Site,
    private readonly course: Course,
  ) {}

  get pieces(): Pieces {
    return this.course.pieces;
  }

  steps(key: string, steps: Steps = []): Run {
    const runs = steps.map((step, index) => within([key, index], () => this.step(step)));
    return (scope) => {
      for (const run of runs) run(scope);
    };
  }

  amount(key: string, amount: Amount, rolling?: Rolling): Run<number> {
    return within([key], () => amountOf(amount, this.site, rolling));
  }

  test(test: Test): Run<boolean> {
    return within(["if"], () => testOf(test, this.site, this.pieces));
  }

  /** Gives a result a name, for the steps that follow. */
  keeping(name: string | undefined): (values: Record<string, unknown>, result: number) => void {
    if (!name) return () => {};
    if (this.site.sources.some((source) => source.name === name) || this.site.locals.get(name)?.type) {
      throw new BadInput(`"${name}" is already the name of something else.`, ["as"]);
    }
    this.site.locals.set(name, { name });
    return (values, result) => {
      values[name] = result;
    };
  }

  /** For steps that may run this many times. */
  repeated(times: number, site: Site = this.site): Compiler {
    return new Compiler(site, { ...this.course, times: this.course.times * times });
  }

  /** Compiles an action or a table that this step sets off. It is written at `path`. */
  following<Result>(rule: string, path: Path, site: Site, compile: (at: Compiler) => Result): Result {
    const { chain } = this.course;
    // A loop through a stage is judged at that stage.
    const direct = chain.slice(chain.findLastIndex(({ gauge }) => gauge) + 1);
    const again = direct.find((link) => link.rule === rule);
    if (again) throw this.loopFrom(again);
    return this.entering({ rule }, path, site, compile);
  }

  /**
   * The same for a stage. One that leads back to itself is safe so long as nothing on the way eases its track,
   * for then nobody can reach it twice.
   */
  reaching(stage: Stage, gauge: Gauge, path: Path, compile: (at: Compiler) => Run): Run {
    const again = this.course.chain.find((link) => link.stage === stage);
    if (again) {
      again.loop ??= this.loopFrom(again);
      return (scope) => again.run?.(scope);
    }
    const mayShift = typeof stage.at === "string" || typeof gauge.written.max === "string";
    const link: Link = { rule: `the stage “${stage.name}”`, stage, gauge, isEased: mayShift };
    return this.entering(link, path, this.pieces.site(gauge.isPersonal), (at) => {
      link.run = compile(at);
      if (link.loop && link.isEased) throw new BadInput(link.loop.message, ["do"]);
      return link.run;
    });
  }

  /** Notes that a step here may ease this track. */
  easing(gauge: Gauge): void {
    for (const link of this.course.chain) link.isEased ||= link.gauge === gauge;
  }

  private loopFrom(first: Link): BadInput {
    const { chain } = this.course;
    const loop = [...chain.slice(chain.indexOf(first)), first].map(({ rule }) => rule);
    return new BadInput(`These rules could set each other off for ever: ${loop.join(" sets off ")}.`);
  }

  private entering<Result>(link: Link, path: Path, site: Site, compile: (at: Compiler) => Result): Result {
    const chain = [...this.course.chain, link];
    if (chain.length > LIMITS.nesting) {
      throw new BadInput(`Rules can set each other off only ${LIMITS.nesting} deep.`);
    }
    try {
      return within(path, () => compile(new Compiler(site, { ...this.course, chain })));
    } catch (error) {
      throw error instanceof BadInput ? new Placed(error) : error;
    }
  }

  /** Counts work towards the limits. */
  spend(steps: number): void {
    const { spent, times } = this.course;
    spent.rule += steps * times;
    spent.set.steps += steps;
    if (spent.rule <= LIMITS.steps && spent.set.steps <= MOST_IN_A_SET) return;
    throw new BadInput(
      `Counting all that they set off, a rule may take ${LIMITS.steps} steps, and a whole set ${MOST_IN_A_SET}.`,
    );
  }

  private step(step: OwnStep): Run {
    this.spend(1);
    const verb = verbOf(step) as Verb;
    const holds = verb !== "if" && step.if ? this.test(step.if) : undefined;
    const run = this.course.verbs[verb](step as never, this);
    return holds ? (scope) => holds(scope) && run(scope) : run;
  }
}
