import type { Step } from "../../engine/actions.js";
import { generator } from "../../engine/dice/seeded.js";
import type { SheetValue } from "../../engine/mechanic.js";
import type { Plan } from "../plan.js";
import type { Tally } from "../tally.js";
import type { Value } from "../traced/cells.js";
import { Ledger } from "../traced/ledger.js";
import { TracedRules } from "../traced/rules.js";
import { Inexact, Meter, MOST_BYTES } from "../traced/signals.js";
import type { Tree } from "../traced/tree.js";
import type { Player } from "./index.js";

const GRAIN = 2 ** 30;

/** Past this, the engine itself has a say in whether the wait is too long. */
const MOST_MOMENTS = 50_000;

/** Draws one way through the trees that an exact forecast would walk whole. A rule runs only where it is new. */
export class TracedPlayer implements Player {
  seconds = 0;
  harms = 0;
  private readonly meter = new Meter(Number.POSITIVE_INFINITY);
  private readonly random: () => number;
  private traced: { readonly ledger: Ledger; readonly rules: TracedRules };
  private values: (Value | undefined)[] = [];

  constructor(
    private readonly plan: Plan,
    seed: number,
    private readonly needed: ReadonlySet<string>,
  ) {
    const whole = generator(seed);
    this.random = () => whole(0, GRAIN - 1) / GRAIN;
    this.traced = this.afresh();
  }

  get work(): number {
    return this.meter.work;
  }

  begin(): void {
    if (this.meter.bytes > MOST_BYTES / 3) this.traced = this.afresh();
    this.values = [];
    this.seconds = 0;
    this.harms = 0;
  }

  play(step: Step): void {
    const { ledger, rules } = this.traced;
    let left = 0;
    for (const tree of rules.turnsOf(step)) left = Math.max(left, this.follow(tree));
    this.seconds += left;
    for (let moments = 0; ; moments++) {
      if (moments > MOST_MOMENTS) throw new Inexact("Too much happens in one step.");
      const soonest = rules.dials.soonestIn(this.values);
      const seconds = Math.min(left, soonest);
      if (seconds) rules.dials.advance(this.values, seconds);
      if (soonest > left) break;
      left -= seconds;
      this.follow(rules.dials.dueIn(this.values));
    }
    ledger.assertNoneOverdue(this.seconds);
  }

  lost(): readonly string[] {
    return this.traced.rules.lostIn(this.values);
  }

  answer(tally: Tally): void {
    for (const { name, field, tree } of this.traced.rules.questions) {
      tally.add(name, field, tree.answerIn(this.values) as SheetValue, 1);
    }
  }

  /** Returns the seconds that the rule asks to pass. */
  private follow(tree: Tree): number {
    // Trees remember the last values that they were asked about, so these are replaced and not changed.
    const { edits, harms, owed } = tree.draw(this.values, this.random);
    this.values = this.values.slice();
    for (const editor of edits) editor.applyTo(this.values);
    this.harms += harms;
    this.meter.charge("draw");
    return owed;
  }

  private afresh(): TracedPlayer["traced"] {
    const { plan, meter, needed } = this;
    meter.release();
    const everyone = Object.values(plan.world.characters).map(({ id }) => id);
    const ledger = new Ledger(meter, everyone, { needed, horizon: plan.horizon, asides: false });
    return { ledger, rules: new TracedRules(plan, ledger) };
  }
}
