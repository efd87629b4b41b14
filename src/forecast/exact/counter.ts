import type { Campaign } from "../../engine/campaign.js";
import type { SheetValue } from "../../engine/mechanic.js";
import type { Beat } from "../../engine/steps.js";
import { cached } from "../cached.js";
import type { Follower, Interlude } from "../course.js";
import type { Plan } from "../plan.js";
import type { Risk, Tally } from "../tally.js";
import type { Column } from "../traced/cells.js";
import type { TracedRules } from "../traced/rules.js";
import { Dashed, TWINS } from "../traced/signals.js";
import type { Tracer } from "../traced/tracer.js";
import { Clock } from "./clock.js";
import { Loom } from "./loom.js";
import { Losses } from "./losses.js";
import { Spread } from "./spread.js";
import type { States } from "./states.js";
import { Strand } from "./strand.js";

/** A field of one character's sheet. */
export type Line = readonly [name: string, field: string];

/** Follows a story down all its paths at once. */
export class Counter implements Follower<Strand[]> {
  readonly none: Strand[] = [];
  seconds = 0;
  /** For each tally that is set aside, the lines that read it. */
  readonly tallied = new Map<Column, Line[]>();
  /** Strands were blurred while several characters were at risk, so the chance of losing any is only a guess. */
  isEntangled = false;
  private readonly loom: Loom;
  private readonly losses = new Map<States, Losses>();
  private readonly clock: Clock;

  constructor(
    private plan: Plan,
    private readonly tracer: Tracer,
    private readonly rules: TracedRules,
  ) {
    this.loom = new Loom(tracer, rules.clock as Column);
    this.clock = new Clock(tracer, rules, this.loom);
  }

  get harms(): number {
    return this.loom.harms;
  }

  /** Begins again, to follow one of the tallies or none. */
  opening(plan: Plan, tally?: Column): Strand[] {
    const { loom } = this;
    if (!tally) {
      this.tallied.clear();
      this.isEntangled = false;
    }
    this.plan = plan;
    this.seconds = 0;
    loom.begin(tally);
    const spreads = new Map<States, Spread>();
    const spreadAt = (seat: number): Spread =>
      cached(spreads, loom.statesOf(seat), () => Spread.certain(loom.statesOf(seat), []));
    return [
      new Strand(
        1,
        this.tracer.seating.seats.map(({ index }) => spreadAt(index)),
      ),
    ];
  }

  isEmpty(strands: Strand[]): boolean {
    return strands.length === 0;
  }

  join(all: readonly Strand[][]): Strand[] {
    return this.loom.weave.tidy(all.flat());
  }

  play(before: Strand[], beat: Beat, interlude: Interlude<Strand[]>): Strand[] {
    const { loom } = this;
    loom.step++;
    loom.hasReachedAcross = false;
    const owing = loom.apply(this.rules.beat(beat), before);
    if (loom.hasReachedAcross)
      loom.weave.foresee(before.length, owing, this.plan.timesDone.get(beat.step.do) ?? 1);
    for (const { chance, owed } of owing) this.seconds += chance * owed;
    return this.clock.pass(owing, interlude);
  }

  decide<Answer>(
    strands: Strand[],
    key: unknown,
    work: (campaign: Campaign) => Answer,
  ): Map<Answer, Strand[]> {
    this.loom.step++;
    const sorted = this.loom.sort(this.rules.decision(key, work), strands, true);
    return new Map([...sorted].map(([answer, lot]) => [answer as Answer, this.loom.weave.tidy(lot)]));
  }

  towards(strands: Strand[], ending: number): Strand[] {
    return strands.map((strand) => Object.assign(strand.copy(), { ending }));
  }

  endingIn(strands: Strand[], ending: number): Strand[] {
    return strands.filter((strand) => strand.ending === ending);
  }

  weigh(strands: Strand[], risk: Risk): void {
    for (const strand of strands) {
      let [anyone, seatsAtRisk] = [0, 0];
      this.rules.mortals.forEach((mortals, seat) => {
        if (!mortals.length) return;
        const spread = strand.at(seat);
        const risks = cached(this.losses, spread.among, () => new Losses(mortals)).risksIn(spread);
        const any = risks[mortals.length] as number;
        if (!any) return;
        seatsAtRisk++;
        anyone += (1 - anyone) * any;
        for (const [index, { name }] of mortals.entries())
          risk.lose(name, strand.chance * (risks[index] as number));
      });
      risk.weight += strand.chance;
      risk.anyoneLost += strand.chance * anyone;
      if (seatsAtRisk > 1 && this.loom.weave.isBlurred) this.isEntangled = true;
    }
  }

  answer(strands: Strand[], fields: readonly string[], tally: Tally): void {
    const { loom, tracer } = this;
    const wanted = loom.tally && this.tallied.get(loom.tally);
    for (const { id, name } of Object.values(this.plan.world.characters)) {
      for (const field of fields) {
        if (wanted && !wanted.some((line) => line[0] === name && line[1] === field)) continue;
        for (const [value, lot] of this.valuesOf(id, [name, field], strands)) {
          if (tracer.seating.seatOf(id).layout.hasTwins && JSON.stringify(value ?? null).includes(name))
            throw new Dashed(TWINS);
          tally.add(
            name,
            field,
            value as SheetValue,
            lot.reduce((sum, { chance }) => sum + chance, 0),
          );
        }
      }
    }
  }

  /** None, if the line turns out to read a tally, and so waits until that is followed. */
  private valuesOf(character: number, line: Line, strands: Strand[]): Map<unknown, Strand[]> {
    try {
      return this.loom.sort(this.rules.sheetField(character, line[1]), strands, false);
    } catch (signal) {
      const tally = signal instanceof Dashed && this.tracer.tallies.find(({ name }) => name === signal.hope);
      if (!tally || this.loom.tally) throw signal;
      cached(this.tallied, tally, () => []).push(line);
      return new Map();
    }
  }
}
