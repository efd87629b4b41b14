import { cached } from "../cached.js";
import type { Interlude } from "../course.js";
import type { Countdown, Firing } from "../traced/countdown.js";
import type { Row } from "../traced/pools.js";
import type { TracedRules } from "../traced/rules.js";
import { CLOCK, type Seat, SHARED } from "../traced/seating.js";
import type { Tracer } from "../traced/tracer.js";
import type { Loom } from "./loom.js";
import { Passage, type Passed } from "./passage.js";
import { Spread } from "./spread.js";
import type { Strand } from "./strand.js";

/** Passes time for strands. Seats pass it apart, and wait for one another only at a timer that concerns several. */
export class Clock {
  /** By seat. */
  private readonly passages: readonly Passage[];
  /** The seats with timers, the likeliest to interrupt the others first. */
  private order: readonly number[];

  constructor(
    private readonly tracer: Tracer,
    private readonly rules: TracedRules,
    private readonly loom: Loom,
  ) {
    const passages = new Map<Countdown, Passage>();
    this.passages = rules.countdowns.map((countdown, seat) =>
      cached(passages, countdown, () => new Passage(countdown, loom.statesOf(seat), tracer)),
    );
    const seated = tracer.seating.seats.filter(({ members }) => members.length);
    this.order = seated.map(({ index }) => index).reverse();
  }

  /** Passes all that the strands owe, which are the caller's own copies. */
  pass(strands: Strand[], interlude: Interlude<Strand[]>): Strand[] {
    if (strands.every((strand) => !strand.owed && !(this.tracer.hasInstantTimers && this.hasDue(strand))))
      return strands;
    const { weave } = this.loom;
    const done: Strand[] = [];
    const passed = new Map<string, Passed>();
    for (const strand of strands) {
      strand.elapsed += strand.owed;
      this.tracer.assertNoneOverdue(strand.elapsed);
    }
    for (let going = strands; going.length; ) {
      const longest = going.reduce((most, { owed }) => Math.max(most, owed), 0);
      const [next, paused]: [Strand[], Strand[]] = [[], []];
      for (const strand of going) {
        if (strand.owed < longest) next.push(strand);
        else if (strand.isInterrupted && this.hasDue(strand)) next.push(...this.fireFirst(strand));
        else if (strand.isInterrupted) paused.push(Object.assign(strand, { owed: 0, isInterrupted: false }));
        else if (this.passApart(strand, passed)) done.push(strand);
        else next.push(...(strand.owed === longest ? this.fireFirst(strand) : [strand]));
      }
      for (const strand of paused.length ? interlude(paused) : [])
        next.push(Object.assign(strand, { owed: longest }));
      going = weave.tidy(next);
    }
    for (const { elapsed } of done) this.tracer.assertNoneOverdue(elapsed);
    return weave.tidy(done);
  }

  private hasDue(strand: Strand): boolean {
    return this.order.some((seat) => this.passageOf(seat).hasDue(strand.at(seat)));
  }

  private passageOf(seat: number): Passage {
    return this.passages[seat] as Passage;
  }

  /** Takes a strand as far as its seats can go apart. Returns whether that is to the end. */
  private passApart(strand: Strand, passed: Map<string, Passed>): boolean {
    let [seconds, isWhole] = [strand.owed, true];
    while (seconds || isWhole) {
      const { upheavals } = this.tracer;
      const results: [number, Exclude<Passed, number>][] = [];
      const interrupter = this.order.find((seat) => {
        const [spread, passage] = [strand.at(seat), this.passageOf(seat)];
        if (passage.isStill(spread)) return false;
        const key = `${spread.id} ${seconds} ${isWhole} ${upheavals}`;
        const result = cached(passed, key, () => passage.pass(spread, seconds, isWhole));
        if (typeof result === "number") [seconds, isWhole] = [result, false];
        else results.push([seat, result]);
        return typeof result === "number";
      });
      if (interrupter !== undefined) this.order = [...new Set([interrupter, ...this.order])];
      else if (upheavals === this.tracer.upheavals) {
        for (const [seat, { spread, harms }] of results) {
          strand.spreads[seat] = spread;
          this.loom.harms += strand.chance * harms;
        }
        this.moveHands(strand, seconds);
        break;
      }
    }
    return isWhole;
  }

  private moveHands(strand: Strand, seconds: number): void {
    const { clock } = this.rules;
    const now = clock.in(strand.at(CLOCK).sample) + seconds;
    strand.spreads[CLOCK] = Spread.certain(this.loom.statesOf(CLOCK), [clock.values.idOf(now)]);
    strand.owed -= seconds;
  }

  /** Fires the first timer of the first holder who may have one due. */
  private fireFirst(whole: Strand): Strand[] {
    const dueIn = (seat: number, row: Row): Firing | undefined => this.passageOf(seat).countdown.dueIn(row);
    let first = { seat: -1, member: -1, rank: Number.POSITIVE_INFINITY };
    for (const seat of this.order) {
      if (!this.passageOf(seat).hasDue(whole.at(seat))) continue;
      const { members } = this.tracer.seating.seats[seat] as Seat;
      const member = whole
        .at(seat)
        .rows.reduce((least, row) => Math.min(least, dueIn(seat, row)?.member ?? least), members.length);
      const rank = members[member] === SHARED ? Number.MAX_VALUE : (members[member] as number);
      if (rank < first.rank) first = { seat, member, rank };
    }
    const { seat, member } = first;
    const lots = whole.splitBy(seat, (row) => {
      const due = dueIn(seat, row);
      return due?.member === member ? due : undefined;
    });
    if (lots.length > 1) this.loom.weave.noteParting(seat);
    this.loom.step++;
    const fired = lots.flatMap(({ key: due, strand }) => {
      strand.isInterrupted ||= due?.interrupts === true;
      return due ? this.loom.apply({ rule: due.rule, seat }, [strand]) : strand;
    });
    // A timer cannot lengthen the wait in which it fires.
    for (const strand of fired) strand.owed = whole.owed;
    return fired;
  }
}
