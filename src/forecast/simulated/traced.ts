import type { Campaign } from "../../engine/campaign.js";
import { generator } from "../../engine/dice/seeded.js";
import type { SheetValue } from "../../engine/mechanic.js";
import type { Beat } from "../../engine/steps.js";
import type { Interlude } from "../course.js";
import type { Plan } from "../plan.js";
import type { Tally } from "../tally.js";
import { editedRow } from "../traced/cells.js";
import type { Countdown } from "../traced/countdown.js";
import { Meter, MOST_BYTES, PRICES } from "../traced/meter.js";
import type { Leaf, Rule } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import { TracedRules } from "../traced/rules.js";
import { CLOCK, Seating, SHARED } from "../traced/seating.js";
import { Inexact } from "../traced/signals.js";
import { NEVER } from "../traced/timers.js";
import { Tracer } from "../traced/tracer.js";
import { Player } from "./player.js";

const GRAIN = 2 ** 30;

/** Past this, the engine itself has a say in whether the wait is too long. */
const MOST_MOMENTS = 50_000;

/** Draws one way through the trees that an exact forecast would walk whole. A rule runs only where it is new. */
export class TracedPlayer extends Player {
  private readonly meter = new Meter(Number.POSITIVE_INFINITY);
  private readonly random: () => number;
  private tracer: Tracer;
  private rules: TracedRules;
  private rows: Row[] = [];
  private owed = 0;

  constructor(
    private readonly plan: Plan,
    seed: number,
    private readonly dashed: ReadonlySet<string>,
  ) {
    super();
    const whole = generator(seed);
    this.random = () => whole(0, GRAIN - 1) / GRAIN;
    [this.tracer, this.rules] = this.afresh();
  }

  get work(): number {
    return this.meter.work;
  }

  answer(_: boolean, fields: readonly string[], tally: Tally): void {
    for (const { id, name } of Object.values(this.plan.world.characters)) {
      for (const field of fields) {
        tally.add(
          name,
          field,
          this.draw(this.rules.sheetField(id, field).rule).answer[0].result as SheetValue,
          1,
        );
      }
    }
  }

  protected reset(): void {
    if (this.meter.bytes > MOST_BYTES / 3) [this.tracer, this.rules] = this.afresh();
    this.rows = this.rules.opening;
  }

  protected act(beat: Beat, interlude: Interlude<boolean>): void {
    this.owed = 0;
    this.follow(this.rules.beat(beat).rule);
    this.seconds += this.owed;
    if (this.owed || this.tracer.hasInstantTimers) this.pass(this.owed, interlude);
    this.tracer.assertNoneOverdue(this.seconds);
  }

  protected answerTo<Answer>(key: unknown, work: (campaign: Campaign) => Answer): Answer {
    return this.follow(this.rules.decision(key, work).rule).answer[0].result as Answer;
  }

  protected lost(): readonly string[] {
    const lost: string[] = [];
    this.rules.mortals.forEach((mortals, seat) => {
      for (const mortal of mortals) if (mortal.isLostIn(this.rows[seat] as Row)) lost.push(mortal.name);
    });
    return lost;
  }

  private draw(rule: Rule): Leaf {
    this.tracer.outings++;
    this.meter.charge(PRICES.draw, 1);
    return rule.draw(this.rows, this.random);
  }

  private follow(rule: Rule): Leaf {
    const { rows } = this;
    const leaf = this.draw(rule);
    const { edits, spill, sequel, harms } = leaf;
    if (edits.length) rows[rule.seat] = editedRow(rows[rule.seat] as Row, edits);
    this.harms += harms;
    if (sequel) this.follow(sequel);
    if (!spill) return leaf;
    for (const editor of spill.edits)
      rows[editor.cell.seat] = editedRow(rows[editor.cell.seat] as Row, [editor]);
    this.owed = Math.max(this.owed, spill.owed);
    for (const turn of spill.turns) this.follow(turn.rule);
    return leaf;
  }

  private pass(seconds: number, interlude: Interlude<boolean>): void {
    const { rows } = this;
    const { countdowns, clock } = this.rules;
    for (let [left, moments] = [seconds, 0]; ; ) {
      let soonest = NEVER;
      for (let seat = 0; seat < rows.length; seat++) {
        soonest = Math.min(soonest, (countdowns[seat] as Countdown).soonestIn(rows[seat] as Row));
      }
      const passing = Math.min(left, soonest);
      if (passing) {
        for (let seat = 0; seat < rows.length; seat++) {
          rows[seat] = (countdowns[seat] as Countdown).aged(rows[seat] as Row, passing);
        }
        rows[CLOCK] = [clock.values.idOf(clock.in(rows[CLOCK] as Row) + passing)];
        this.meter.charge(PRICES.look, rows.length);
      }
      if (soonest > left) return;
      left -= passing;
      let isInterrupted = false;
      for (let seat = 0; seat < rows.length; seat++) {
        const countdown = countdowns[seat] as Countdown;
        for (let due = countdown.dueIn(rows[seat] as Row); due; due = countdown.dueIn(rows[seat] as Row)) {
          if (++moments > MOST_MOMENTS) throw new Inexact("Too much happens in one step.");
          this.follow(due.rule);
          isInterrupted ||= due.interrupts;
        }
      }
      if (isInterrupted) interlude(true);
    }
  }

  private afresh(): [Tracer, TracedRules] {
    const { plan, meter, dashed } = this;
    meter.release();
    const seating = new Seating([...Object.values(plan.world.characters).map(({ id }) => [id]), [SHARED]]);
    const tracer = new Tracer(meter, seating, dashed, plan.horizon);
    return [tracer, new TracedRules(plan, tracer)];
  }
}
