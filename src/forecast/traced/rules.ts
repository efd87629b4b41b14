import type { Campaign } from "../../engine/campaign.js";
import type { Character } from "../../engine/character.js";
import { type ReadStep, readStep } from "../../engine/perform.js";
import type { Beat } from "../../engine/steps.js";
import { applyBeat } from "../../engine/story/beat.js";
import type { Status } from "../../engine/world.js";
import { cached } from "../cached.js";
import { PLIGHTS, type Plan } from "../plan.js";
import { isLost } from "../tally.js";
import type { Column } from "./cells.js";
import { Countdown } from "./countdown.js";
import type { Turn } from "./nodes.js";
import type { Row } from "./pools.js";
import { SHARED } from "./seating.js";
import { STEADY_PARTY } from "./signals.js";
import type { Role } from "./trace.js";
import type { Tracer } from "./tracer.js";
import { Tree } from "./tree.js";
import { type Member, TracedVenue } from "./venue.js";

/** A character, as far as losing them goes. */
export interface Mortal {
  readonly name: string;
  isLostIn(row: Row): boolean;
}

/** A game's rules as trees: its steps, its timers, and what can be asked of it. */
export class TracedRules {
  /** By seat. Twins have one countdown between them. */
  readonly countdowns: readonly Countdown[];
  readonly mortals: readonly (readonly Mortal[])[];
  readonly clock: Column<number>;
  private readonly venue: TracedVenue;
  private readonly party: Role;
  private readonly turns = new Map<unknown, Turn>();

  constructor(
    private readonly plan: Plan,
    private readonly tracer: Tracer,
  ) {
    const { world, rulebook, policy, ask } = plan;
    const { seating } = tracer;
    const venue = new TracedVenue(tracer, world, rulebook, policy);
    const holdersOf = (id: number): readonly Member[] => (id === SHARED ? venue.shared : [this.member(id)]);
    const countdowns = new Map<object, Countdown>();
    this.venue = venue;
    this.party = { seat: seating.seatOf(SHARED).index, character: null };
    this.clock = venue.shared.at(-1)?.keeper.facts.get("now")?.column as Column<number>;
    this.countdowns = seating.seats.map(({ layout, members }) =>
      cached(countdowns, layout, () => new Countdown(tracer, rulebook, members.map(holdersOf))),
    );
    this.mortals = seating.seats.map(({ members }) => members.filter(Boolean).map((id) => this.mortal(id)));
    // Asking at the outset shows most of what the answers will need, which saves starting again at the end.
    for (const id of venue.characters.keys()) {
      for (const field of [...ask, PLIGHTS]) this.sheetField(id, field).rule.answersIn(this.opening);
    }
  }

  get opening(): Row[] {
    return this.tracer.seating.openingRows();
  }

  /** What is the party's in a step. An action for each character leaves each their turn. */
  beat(beat: Beat): Turn {
    const known = this.turns.get(beat.step);
    if (known) return known;
    const key = JSON.stringify({ ...beat, path: beat.uses === undefined ? undefined : beat.path });
    return cached(this.turns, beat.step, () => cached(this.turns, key, () => this.traced(beat)));
  }

  /** Something that the story has to know. `key` says what, so that asking twice gives one rule. */
  decision(key: unknown, work: (campaign: Campaign) => unknown): Turn {
    const tree = (): Tree => new Tree(this.tracer, () => work(this.venue.campaign), this.party);
    return cached(this.turns, key, () => ({ rule: tree(), seat: this.party.seat }));
  }

  sheetField(character: number, field: string): Turn {
    const { tracer } = this;
    return cached(this.turns, `${character} ${field}`, () => {
      const seat = tracer.seating.seatOf(character).index;
      const standIn = tracer.seating.standInFor(character);
      if (standIn !== character) return { rule: this.sheetField(standIn, field).rule, seat };
      const { holder, keeper } = this.member(character);
      return { rule: new Tree(tracer, () => this.plan.read(holder, field), keeper.role, true), seat };
    });
  }

  private member(id: number): Member<Character> {
    return this.venue.characters.get(id) as Member<Character>;
  }

  private mortal(id: number): Mortal {
    const { holder, keeper } = this.member(id);
    const { rulebook } = this.venue.campaign;
    const status = keeper.facts.get("status")?.column as Column<Status>;
    const lost = [false];
    return {
      name: holder.name,
      isLostIn(row) {
        const at = status.idIn(row);
        lost[at] ??= isLost(rulebook.inForce(status.in([])), rulebook.inForce(status.in(row)));
        return lost[at] as boolean;
      },
    };
  }

  private traced(beat: Beat): Turn {
    const { tracer, venue, party } = this;
    let fixed: { read: ReadStep; asOf: number } | undefined;
    const rule = new Tree(
      tracer,
      () => {
        // Reading a step is slow, so it is done once unless it looks at something that can change.
        const read = fixed?.asOf === tracer.surprises ? fixed.read : readStep(venue.campaign, beat.step);
        if (tracer.running.isBlank) fixed = { read, asOf: tracer.surprises };
        if (read.action.perCharacter) this.leaveTurns(beat, read);
        else applyBeat(venue.campaign, beat, read);
      },
      party,
    );
    return { rule, seat: party.seat };
  }

  private leaveTurns(beat: Beat, { action, input: { who, ...input } }: ReadStep): void {
    const { campaign } = this.venue;
    // Without `only` or `uses`, whether an action is available is decided once, before anybody's turn.
    const isPlain = !beat.only && beat.uses === undefined;
    if (isPlain && action.unavailable?.(campaign)) return;
    const each = isPlain ? { ...action, unavailable: undefined } : action;
    const named =
      (who as Character[] | undefined) ?? (this.tracer.stillHopes(STEADY_PARTY) ? undefined : campaign.party);
    const terms = [!named, input, { ...beat.step, who: undefined }, isPlain || beat];
    this.venue.defer(named ?? campaign.characters, action, terms, (character) => {
      if (named || character.inParty)
        applyBeat(campaign, beat, { action: each, input: { ...input, who: [character] } });
    });
  }
}
