import type { Campaign } from "./campaign.js";
import {
  type Check,
  checkFailed,
  checkMade,
  diceRolled,
  madeWith,
  modifiersAt,
  passes,
  sidesOf,
} from "./checks.js";
import { type Formula, parseFormula } from "./dice/notation.js";
import { together } from "./dice/people.js";
import type { Choice, Die } from "./dice/source.js";
import { type Duration, parseDuration } from "./duration.js";
import type { EventKind, GameEvent } from "./events.js";
import { same } from "./json.js";
import type { Keeper } from "./keeper.js";
import { totalOf } from "./modifiers.js";
import type { Part } from "./parts.js";
import type { TimerKind } from "./timers.js";
import type { Holdings, Timer } from "./world.js";

/** What a character, a place and the campaign share: they hold state and timers, roll dice, and have a history. */
export abstract class Holder<State extends Holdings = Holdings> {
  abstract readonly campaign: Campaign;
  abstract readonly name: string;
  /** The character that rolls and events belong to, if this is one. */
  abstract readonly who: number | null;

  constructor(protected readonly keeper: Keeper<State>) {}

  /** All of it at once. A forecast can follow every other way of reading and changing it, and not this one. */
  get state(): State {
    return this.keeper.state;
  }

  set state(state: State) {
    this.keeper.state = state;
  }

  get<Value extends object>(part: Part<Value>): Value {
    return this.keeper.get(part) as Value;
  }

  set<Value extends object>(part: Part<Value>, changes: Partial<Value>): void {
    this.keeper.set(part, changes);
  }

  /**
   * `set`, for a tally or a list that is worked out from itself. `revised` may read, roll and record (though
   * no `harm`, which forecasts count) and changes nothing else, so a forecast in which nothing looks at the part leaves it out.
   */
  revise<Value extends object>(part: Part<Value>, revised: (value: Value) => Partial<Value>): void {
    this.keeper.revise(part, revised);
  }

  /**
   * Calls `question`, a function at the top of a module that may read and roll, changes nothing, and takes and
   * returns plain data. A forecast works out the rest of the rule once for each answer, however it was reached.
   */
  consult<Args extends unknown[], Answer>(
    question: (holder: this, ...args: Args) => Answer,
    ...args: Args
  ): Readonly<Answer> {
    return this.keeper.consult(question, this, args) as Answer;
  }

  /**
   * Calls `sequel`, a function at the top of a module that takes plain data. Where that is the last thing that
   * happens, a forecast works it out once for all the rules that lead to it.
   */
  goOn<Args extends unknown[]>(sequel: (holder: this, ...args: Args) => void, ...args: Args): void {
    this.keeper.goOn(sequel, this, args);
  }

  /** Those of one kind, or all. */
  timers<Data>(kind?: TimerKind<this, Data>): readonly Timer<Data>[] {
    return this.keeper.timers(kind?.id) as readonly Timer<Data>[];
  }

  timer<Data>(kind: TimerKind<this, Data>, data: Data): Timer<Data> | undefined {
    return this.timers(kind).find((timer) => same(timer.data, data));
  }

  /** Starts a timer, or restarts the one with the same data. With `null` seconds it runs until stopped. */
  start<Data>(kind: TimerKind<this, Data>, data: Data, seconds: number | null): void {
    this.keeper.start({ kind: kind.id, data, left: seconds });
  }

  /** Stops the timers of a kind without firing them: all, or those that `which` picks. */
  stop<Data>(kind: TimerKind<this, Data>, which: (data: Data) => boolean = () => true): void {
    this.keeper.stop(kind.id, which);
  }

  record<Data>(kind: EventKind<Data>, data: Data): void {
    this.campaign.venue.record(kind.tone, () => this.eventOf(kind, data));
  }

  /** Does `work` under a heading in the journal, which is left out if nothing comes under it. */
  recordAbove<Data>(kind: EventKind<Data>, data: Data, work: () => void): void {
    const { campaign } = this;
    let heading: GameEvent | undefined;
    campaign.venue.record(kind.tone, () => {
      heading = this.eventOf(kind, data);
      return heading;
    });
    work();
    if (heading && campaign.events.at(-1) === heading) campaign.events.pop();
  }

  /** The total of `formula`. A plain number rolls nothing. The dice `ofCheck` are the player's to roll. */
  roll(formula: Formula, label: string, ofCheck?: boolean): number {
    const atOnce = this.campaign.dice.total?.(formula);
    if (atOnce !== undefined) return atOnce;
    const { dice, bonus } = parseFormula(formula);
    if (!dice.length) return bonus;
    const faces = together(dice, ({ sides }) =>
      this.campaign.dice.face({ who: this.who, label, sides, ofCheck, read: (face) => face }),
    );
    const total = dice.reduce((sum, { sign }, index) => sum + sign * (faces[index] ?? 0), bonus);
    this.record(diceRolled, { label, formula, faces, total });
    return total;
  }

  /** One die on a table, rolled again for as long as it reads as nothing. */
  rollOn<Outcome>(die: Die<Outcome>): Outcome {
    for (;;) {
      const face = this.campaign.dice.face({ ...die, who: this.who });
      const outcome = die.read(face);
      const remarks = [die.rowAt?.(face), outcome === undefined && "to be rolled again"].filter(Boolean);
      const label = remarks.length ? `${die.label} (${remarks.join(", ")})` : die.label;
      this.record(diceRolled, { label, formula: `d${die.sides}`, faces: [face], total: face });
      if (outcome !== undefined) return outcome;
    }
  }

  /** In seconds. */
  rollDuration(duration: Duration, label: string): number {
    const spans = parseDuration(duration, this.campaign.rulebook.game.round).map(
      ({ count, unit }) => unit * (typeof count === "number" ? count : Math.max(0, this.roll(count, label))),
    );
    return Math.round(spans.reduce((sum, seconds) => sum + seconds, 0));
  }

  /** Whether the check passes. */
  check(check: Check): boolean {
    return this.gradedCheck(check, (face, total) => passes(check, face, total));
  }

  /** A check whose rule needs more than pass or fail. As with `Die.read`, grade no finer than the rule does. */
  gradedCheck<Grade>(check: Check, grade: (face: number, total: number) => Grade): Grade {
    const read = (face: number): Grade => grade(face, totalOf(modifiersAt(check, face)) + face);
    const face = this.campaign.dice.face({
      who: this.who,
      label: check.label,
      sides: sidesOf(check),
      read,
      check,
    });
    const made = madeWith(check, face);
    this.record(checkMade, made);
    if (!made.passed && this.who !== null && !check.decoy)
      this.campaign.announce(checkFailed, this.campaign, this.who);
    return read(face);
  }

  choose<Id extends string>(choice: Choice<Id>): Id {
    return this.campaign.dice.choose(choice, this.who) as Id;
  }

  /** Whether whoever answers choices might take up this kind of offer. */
  heeds(offer: string): boolean {
    return this.campaign.dice.heeds?.(offer) ?? false;
  }

  /** Picks wording. It uses up no listed dice and does not branch a forecast, so no rule may depend on it. */
  flavour<Item>(items: readonly Item[]): Item | undefined {
    return items.length ? items[this.campaign.dice.flavour(items.length)] : undefined;
  }

  private eventOf<Data>({ id }: EventKind<Data>, data: Data): GameEvent {
    return { kind: id, at: this.campaign.now, who: this.who, name: this.name, data };
  }
}
