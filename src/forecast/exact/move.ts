import type { Probe, Rows } from "../traced/cells.js";
import { PRICES } from "../traced/meter.js";
import type { Outcome, Rule, Spill } from "../traced/nodes.js";
import type { Row } from "../traced/pools.js";
import type { Surroundings, Tracer } from "../traced/tracer.js";
import { Heap, heapAt, NEGLIGIBLE, type Spread } from "./spread.js";
import { reaching, type State, type States } from "./states.js";
import type { Strand } from "./strand.js";
import { Transitions } from "./transitions.js";

/** The verdict on a probe whose answer is not the same throughout a strand. */
export const MIXED = -2;

/** A rule needs to know something about another seat that is not certain. The strand is split over it. */
export class Unsure {
  constructor(readonly probe: Probe) {}
}

/** A probe's key throughout a strand, or `MIXED`, or -1 if its seat alone does not settle it. */
export type Verdicts = (strand: Strand, probe: Probe) => number;

/** What a rule makes of a spread: one lot for each thing that it does outside the seat. */
export interface Carried {
  readonly lots: readonly {
    readonly spill: Spill | undefined;
    readonly share: number;
    readonly spread: Spread;
  }[];
  readonly harms: number;
}

/** What a rule does to each state, wherever what it has looked at in other seats is as it was here. */
class Moves {
  /** By state. */
  readonly from: number[] = [];
  readonly settled = new Set<Probe>();
  /** Twins and strands often have one spread between them. Only those of the present step are kept. */
  readonly carried = new Map<Spread, Carried>();
  step = 0;

  constructor(readonly transitions: Transitions) {}
}

/** A rule, as a way from each state of its seat to others. What it does to a state is worked out once. */
export class Move implements Surroundings {
  /** What the rule has been seen to ask of other seats. */
  private readonly probes: Probe[] = [];
  private readonly byVerdicts = new Map<string, Moves>();
  /** For the spread that is being carried. */
  private settled = new Set<Probe>();
  private strand: Strand | undefined = undefined;
  private rows: Row[] | undefined = undefined;

  constructor(
    private readonly rule: Rule,
    private readonly states: States,
    private readonly tracer: Tracer,
    private readonly verdictOn: Verdicts,
  ) {}

  /** Throws `Unsure`. A rule that is only to be `weighed` gives each lot's share, and not its states. */
  carry(strand: Strand, spread: Spread, step: number, isWeighed: boolean): Carried {
    const [key, asked] = [this.keyFor(strand), this.probes.length];
    const moves = this.byVerdicts.get(key) ?? new Moves(new Transitions(this.states, this.tracer));
    if (moves.step !== step) moves.carried.clear();
    moves.step = step;
    let carried = moves.carried.get(spread);
    if (carried) return carried;
    this.settled = moves.settled;
    this.strand = strand;
    this.rows = undefined;
    try {
      carried = isWeighed ? this.weighAll(spread) : this.carryAll(spread, moves);
    } finally {
      // It is filed under all that has been asked, which may by now be more.
      if (this.probes.length !== asked) this.byVerdicts.clear();
      this.byVerdicts.set(this.probes.length === asked ? key : this.keyFor(strand), moves);
    }
    moves.carried.set(spread, carried);
    return carried;
  }

  settle(probe: Probe): void {
    if (this.settled.has(probe)) return;
    if (!this.probes.includes(probe)) this.probes.push(probe);
    if (this.verdictOn(this.strand as Strand, probe) === MIXED) throw new Unsure(probe);
    this.settled.add(probe);
  }

  settles(rule: Probe, rows: Rows): boolean {
    const isAsFound = rows[rule.seat] === this.rows?.[rule.seat];
    if (!isAsFound || this.verdictOn(this.strand as Strand, rule) === -1) return false;
    this.settle(rule);
    return true;
  }

  private keyFor(strand: Strand): string {
    let key = "";
    for (const probe of this.probes) key += `${this.verdictOn(strand, probe)} `;
    return key;
  }

  private weighAll(spread: Spread): Carried {
    const { rule, tracer } = this;
    const { states, chances } = spread;
    const rows = this.takeSamples();
    const lots: { spill: Spill; share: number; spread: Spread }[] = [];
    for (let index = 0; index < states.length; index++) {
      rows[rule.seat] = spread.among.rowOf(states[index] as State);
      tracer.outings++;
      const { key, result } = rule.answersIn(rows)[0] as Outcome;
      lots[key] ??= { spill: { edits: [], owed: 0, turns: [], answer: result }, share: 0, spread };
      lots[key].share += chances[index] as number;
    }
    tracer.meter.charge(PRICES.look, states.length);
    const given = lots.filter(Boolean);
    // What is certain is so exactly, and not but for the rounding of a sum.
    return { lots: given.length > 1 ? given : given.map((lot) => ({ ...lot, share: 1 })), harms: 0 };
  }

  private takeSamples(): Row[] {
    this.rows = samplesOf(this.strand as Strand);
    this.tracer.moveTo(this.rule.seat, this);
    return this.rows;
  }

  private carryAll({ states, chances }: Spread, { from, transitions }: Moves): Carried {
    const plain = new Heap(this.states);
    let heaps: Map<Spill | undefined, Heap> | undefined;
    let harms = 0;
    let flows = 20;
    const known = from.length;
    for (let index = 0; index < states.length; index++) {
      const chance = chances[index] as number;
      if (chance < NEGLIGIBLE) continue;
      const state = states[index] as State;
      if (reaching(state, from) < 0) {
        from[state] = transitions.add(this.rule, this.rows ?? this.takeSamples(), this.states.rowOf(state));
      }
      const transition = from[state] as number;
      harms += chance * (transitions.harms[transition] as number);
      if (transitions.isSpilling) {
        heaps ??= new Map([[undefined, plain]]);
        flows += this.pourBySpill(transitions, transition, chance, heaps);
      } else flows += transitions.pour(transition, chance, plain);
    }
    this.tracer.meter.charge(PRICES.flow, flows + states.length);
    this.tracer.meter.charge(PRICES.index, from.length - known);
    if (!heaps) return { lots: [{ spill: undefined, share: 1, spread: plain.whole() }], harms };
    const filled = [...heaps].filter(([, heap]) => heap.states.length);
    return { lots: filled.map(([spill, heap]) => ({ spill, ...heap.shared() })), harms };
  }

  private pourBySpill(
    { starts, to, chances, spills }: Transitions,
    transition: number,
    chance: number,
    heaps: Map<Spill | undefined, Heap>,
  ): number {
    const start = starts[transition] as number;
    const end = starts[transition + 1] as number;
    for (let way = start; way < end; way++) {
      heapAt(heaps, spills[way], this.states).add(to[way] as State, chance * (chances[way] as number));
    }
    return 2 * (end - start);
  }
}

/** One way that each seat may be. A rule sees no more of it than is true of all the ways. */
export function samplesOf({ spreads }: Strand): Row[] {
  return Array.from(spreads, ({ sample }) => sample);
}
