import { cached } from "../cached.js";
import { type Column, editedRow, type Layout, type Probe, Reader } from "../traced/cells.js";
import { PRICES } from "../traced/meter.js";
import type { Rule, Spill, Turn } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import { CLOCK, type Seat, TALLIES } from "../traced/seating.js";
import { Dashed } from "../traced/signals.js";
import type { Tracer } from "../traced/tracer.js";
import { type Carried, MIXED, Move, samplesOf, Unsure } from "./move.js";
import { NEGLIGIBLE } from "./spread.js";
import { States } from "./states.js";
import type { Strand } from "./strand.js";
import { MOST_JOINT_STATES, Weave } from "./weave.js";

/** No rule asks the time after strands that disagree about it have been merged. */
const TIMELESS = "timeless";

/** A share of a strand after a rule, with what the rule did there outside its own seat. */
interface Result {
  readonly spill: Spill | undefined;
  readonly strand: Strand;
}

/** Applies rules to strands, and splits a strand only where a rule reads or changes another seat uncertainly. */
export class Loom {
  weave: Weave;
  /** Harmful results to expect so far. */
  harms = 0;
  /** Counts the steps, since what is carried in one is of no use in the next. */
  step = 0;
  /** A rule has changed a character who is not its own. */
  hasReachedAcross = false;
  /** The one tally that is being followed, of those that are set aside. */
  tally: Column | undefined = undefined;
  private readonly states = new Map<Layout, States>();
  private readonly moves = new Map<Rule, Move>();
  private asOf = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly clock: Column,
  ) {
    this.weave = this.newWeave();
  }

  /** Makes ready to follow a story from its opening. What is known of the rules is kept. */
  begin(tally: Column | undefined): void {
    this.weave = this.newWeave();
    this.tally = tally;
    this.harms = 0;
  }

  statesOf(seat: number): States {
    const { layout, members } = this.tracer.seating.seats[seat] as Seat;
    const most = members.length > 1 ? MOST_JOINT_STATES : Number.POSITIVE_INFINITY;
    return this.states.get(layout) ?? cached(this.states, layout, () => new States(this.tracer.meter, most));
  }

  /** A rule, and then any turns that it leaves. Its time is left owing. */
  apply(turn: Turn, strands: readonly Strand[]): Strand[] {
    const done: Strand[] = [];
    let byTurns: Map<readonly Turn[], Strand[]> | undefined;
    for (const before of strands) {
      for (const { spill, strand } of this.resultsOf(turn, before, true)) {
        if (spill) this.spill(spill, strand);
        if (spill?.turns.length) {
          byTurns ??= new Map();
          cached(byTurns, spill.turns, () => []).push(strand);
        } else done.push(strand);
      }
    }
    byTurns?.forEach((lot, turns) => {
      done.push(...turns.reduce((before, next) => this.apply(next, before), this.weave.tidy(lot)));
    });
    return this.weave.tidy(done);
  }

  /** The strands by the answer that a rule gives. If they are only to be weighed, nothing hangs on their parting. */
  sort(turn: Turn, strands: readonly Strand[], goesOn: boolean): Map<unknown, Strand[]> {
    const byAnswer = new Map<unknown, Strand[]>();
    for (const before of strands) {
      for (const { spill, strand } of this.resultsOf(turn, before, goesOn)) {
        if (spill) this.spill(spill, strand);
        cached(byAnswer, spill?.answer, () => []).push(strand);
      }
    }
    return byAnswer;
  }

  private newWeave(): Weave {
    const { tracer, clock } = this;
    return new Weave(tracer.seating, tracer.meter, () => clock.isRead || !tracer.stillHopes(TIMELESS));
  }

  private resultsOf({ rule, seat }: Turn, whole: Strand, goesOn: boolean): Result[] {
    const { tracer } = this;
    const always = rule.onlyLeaf;
    if (always && !always.edits.length && !always.harms && !always.sequel)
      return [{ spill: always.spill, strand: whole.copy() }];
    const results: Result[] = [];
    const waiting = [whole];
    for (let strand = waiting.pop(); strand; strand = waiting.pop()) {
      tracer.meter.charge(PRICES.strand, strand.spreads.length);
      const carried = this.carry(rule, strand, seat, goesOn);
      if (carried instanceof Unsure) {
        waiting.push(...this.split(strand, carried.probe));
        continue;
      }
      this.harms += strand.chance * carried.harms;
      if (goesOn && carried.lots.length > 1) this.weave.noteParting(seat);
      for (const { spill, share, spread } of carried.lots) {
        if (strand.chance * share >= NEGLIGIBLE)
          results.push({ spill, strand: strand.with(share, seat, spread) });
      }
    }
    return results;
  }

  private carry(rule: Rule, strand: Strand, seat: number, goesOn: boolean): Carried | Unsure {
    const { tracer, moves } = this;
    if (this.asOf !== tracer.upheavals) moves.clear();
    this.asOf = tracer.upheavals;
    const move =
      moves.get(rule) ??
      cached(moves, rule, () => new Move(rule, this.statesOf(seat), tracer, this.verdictOn));
    try {
      return move.carry(strand, strand.at(seat), this.step, !goesOn);
    } catch (signal) {
      if (signal instanceof Unsure) return signal;
      throw signal;
    }
  }

  private readonly verdictOn = (strand: Strand, probe: Probe): number => {
    if (this.isUnknown(strand, probe)) return MIXED;
    const spread = strand.at(probe.seat);
    const asOf = this.tracer.upheavals;
    if (spread.verdicts?.asOf !== asOf) spread.verdicts = { asOf, keys: new Map() };
    return cached(spread.verdicts.keys, probe, () => {
      this.tracer.meter.charge(PRICES.look, spread.states.length);
      const keyOf = this.keysOf(strand, probe);
      const { rows } = spread;
      let verdict = keyOf(spread.sample);
      for (let index = 1; index < rows.length && verdict !== -1; index++) {
        const key = keyOf(rows[index] as Row);
        if (key !== verdict) verdict = key === -1 ? -1 : MIXED;
      }
      return verdict;
    });
  };

  private isUnknown(strand: Strand, probe: Probe): boolean {
    if (probe.seat === CLOCK) return !strand.knowsTime;
    return probe.seat === TALLIES && probe instanceof Reader && probe.cell.column !== this.tally;
  }

  private keysOf(strand: Strand, probe: Probe): (row: Row) => number {
    const rows = samplesOf(strand);
    return (row) => {
      rows[probe.seat] = row;
      return probe.keyIn(rows);
    };
  }

  private split(strand: Strand, probe: Probe): Strand[] {
    if (this.isUnknown(strand, probe)) {
      throw new Dashed(probe.seat === CLOCK ? TIMELESS : (probe as Reader).cell.column.name);
    }
    this.weave.noteParting(probe.seat);
    return strand.splitBy(probe.seat, this.keysOf(strand, probe)).map((lot) => lot.strand);
  }

  /** `strand` is the caller's own copy. */
  private spill({ edits, owed }: Spill, strand: Strand): void {
    strand.owed = Math.max(strand.owed, owed);
    if (!edits.length) return;
    const followed = edits.filter(({ cell }) => cell.seat !== TALLIES || cell.column === this.tally);
    for (const seat of new Set(followed.map(({ cell }) => cell.seat))) {
      const here = followed.filter(({ cell }) => cell.seat === seat);
      this.tracer.meter.charge(PRICES.look, strand.at(seat).states.length);
      strand.spreads[seat] = strand.at(seat).mapped((row) => editedRow(row, here));
      if (this.tracer.seating.seats[seat]?.members[0]) this.hasReachedAcross = true;
    }
  }
}
