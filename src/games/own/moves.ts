import { within } from "../../engine/errors.js";
import { type Character, loosely, type Status, titleOf } from "../../engine/index.js";
import { checkUpkeep } from "../common/acting.js";
import { assertPersonal, named } from "./amounts.js";
import type { Compiler, Compilers } from "./compiler.js";
import type { Gauge } from "./gauge.js";
import type { Pieces } from "./pieces.js";
import type { Amount } from "./rule-set.js";
import { type Run, type Scope, scopeOf } from "./scope.js";

// The steps that move a score or a track.

export function takeOut(character: Character, status: Status, pieces: Pieces): void {
  if (!character.inPlay) return;
  character.become(status);
  const words = `${character.name} is out of play: ${titleOf(status.id).toLowerCase()}.`;
  pieces.voice.say(character, "harm", words, words);
  checkUpkeep(character);
}

/** What reaching each stage does. Those that `mayReach` rules out are not compiled, and so make no loop. */
function arrivals(gauge: Gauge, at: Compiler, mayReach: (at: Amount) => boolean): Run[] {
  const { pieces } = at;
  return gauge.thresholds.map(({ stage }, index) => {
    if (!mayReach(stage.at)) return () => {};
    const path = [...gauge.path, "stages", index];
    return at.reaching(stage, gauge, path, (inner) => {
      const steps = inner.steps("do", stage.do);
      const status = stage.out && within(["out"], () => pieces.status(stage.out as string));
      return (scope: Scope) => {
        const holder = gauge.holderIn(scope);
        const words = `${holder.name || gauge.label} reaches “${stage.name}”.${stage.text ? ` ${stage.text}` : ""}`;
        gauge.voice.say(holder, "harm", words, words);
        steps(scopeOf(holder));
        if (status) for (const each of bearersOf(gauge, scope)) takeOut(each, status, pieces);
      };
    });
  });
}

function bearersOf({ isPersonal }: Gauge, { character, campaign }: Scope): Character[] {
  return isPersonal && character ? [character] : campaign.party;
}

/** The others whose maximum or stages are worked out, and may rest on this one. */
function restingOn(gauge: Gauge, { gauges }: Pieces): Gauge[] {
  const isNamedIn = (amount?: Amount): boolean =>
    typeof amount === "string" &&
    [gauge.name, gauge.label].some((each) => loosely(amount).includes(loosely(each)));
  return gauges.filter((other) => {
    const { max, stages = [] } = other.written;
    const canName = other !== gauge && (other.isPersonal || !gauge.isPersonal);
    return canName && [max, ...stages.map(({ at }) => at)].some(isNamedIn);
  });
}

/**
 * Call before a move that this gauge rests on, and call the result after it. A worse stage that it is left in
 * brings its `out`, but not its steps, which could set off the same move again.
 */
function refitting(gauge: Gauge, scope: Scope, pieces: Pieces): () => void {
  const before = gauge.rank(scope);
  return () => {
    gauge.put(scope, gauge.stored(scope) ?? gauge.min);
    const out = gauge.rank(scope) > before && gauge.stage(scope)?.out;
    if (out) for (const each of bearersOf(gauge, scope)) takeOut(each, pieces.status(out), pieces);
  };
}

/**
 * Brings a character's numbers back within maximums that have fallen under them, by whatever road.
 * A game does not announce every change to every number, so a set's rules also begin with this.
 */
export function refitAll(pieces: Pieces, character: Character | undefined): void {
  if (!character || !pieces.capped.length) return;
  const scope = scopeOf(character);
  const isOver = (gauge: Gauge): boolean => {
    const value = gauge.stored(scope);
    return value !== null && value > gauge.max(scope);
  };
  const over = pieces.capped.find(isOver);
  if (!over) return;
  const refits = [over, ...restingOn(over, pieces)].map((gauge) => refitting(gauge, scope, pieces));
  for (const refit of refits) refit();
  // Each pass lowers a number, so this ends.
  refitAll(pieces, character);
  pieces.changed(character);
}

/** Moves a gauge towards a value, with all that follows from it, and returns how far it went. */
export type Move = (scope: Scope, to: (from: number) => number) => number;

export function moveOf(gauge: Gauge, at: Compiler, mayReach: (at: Amount) => boolean = () => true): Move {
  const { pieces } = at;
  const arrive = arrivals(gauge, at, mayReach);
  const resting = restingOn(gauge, pieces);
  const isTold = gauge.isDrawn || gauge.isScore;
  const hasBearing = pieces.hasBearing && (arrive.length + resting.length > 0 || gauge.isScore);
  return (scope, towards) => {
    refitAll(pieces, scope.character);
    const from = gauge.stored(scope) ?? gauge.min;
    const refits = resting.flatMap((other) =>
      (other.isPersonal ? bearersOf(gauge, scope) : [scope.campaign]).map((holder) =>
        refitting(other, scopeOf(holder), pieces),
      ),
    );
    const to = gauge.put(scope, towards(from));
    if (to === from) return 0;
    if (isTold) {
      const holder = gauge.holderIn(scope);
      const what = holder.name ? `${holder.name}'s ${gauge.label.replace(/^the /i, "")}` : gauge.label;
      const words = `${what} ${to > from ? "rises" : "falls"} by ${Math.abs(to - from)}, to ${to}.`;
      gauge.voice.say(holder, (to - from) * gauge.worse > 0 ? "harm" : "relief", words);
    }
    for (const refit of refits) refit();
    const reached = gauge.rank(scope, to);
    for (let rank = gauge.rank(scope, from) + 1; rank <= reached; rank++) arrive[rank]?.(scope);
    if (hasBearing) bearersOf(gauge, scope).forEach(pieces.changed);
    return Math.abs(to - from);
  };
}

/** Steps that are done to a character pass over one who has left play. */
export function whileInPlay(
  at: Compiler,
  what: string,
  run: (character: Character, scope: Scope) => void,
): Run {
  assertPersonal(at.site, what);
  return (scope) => scope.character?.inPlay && run(scope.character, scope);
}

function onGauge(at: Compiler, key: string, name: string, compile: (gauge: Gauge) => Run): Run {
  const gauge = within([key], () => named(at.pieces.gauges, name, "score or track of this set"));
  const run = compile(gauge);
  return gauge.isPersonal ? whileInPlay(at, `"${gauge.name}"`, (_, scope) => run(scope)) : run;
}

/** With a `way`, it never goes the other. */
function shift(at: Compiler, gauge: Gauge, { by = 1, as }: { by?: Amount; as?: string }, way?: 1 | -1): Run {
  // The check that comes before this die often has the gauge's own name.
  const label = way ? `${gauge.label} ${way > 0 ? "gained" : "lost"}` : gauge.label;
  const amount = at.amount("by", by, { label });
  const move = moveOf(gauge, at, () => way !== -gauge.worse);
  const keep = at.keeping(as);
  if (way !== gauge.worse) at.easing(gauge);
  return (scope) => {
    const points = way ? way * Math.max(0, amount(scope)) : amount(scope);
    keep(scope.values, points && move(scope, (from) => from + points));
  };
}

export const MOVES: Compilers<"gain" | "lose" | "change" | "set"> = {
  gain: (step, at) => onGauge(at, "gain", step.gain, (gauge) => shift(at, gauge, step, 1)),
  lose: (step, at) => onGauge(at, "lose", step.lose, (gauge) => shift(at, gauge, step, -1)),
  change: (step, at) => onGauge(at, "change", step.change, (gauge) => shift(at, gauge, step)),
  set: ({ set, to }, at) =>
    onGauge(at, "set", set, (gauge) => {
      const amount = at.amount("to", to, { label: gauge.label });
      at.easing(gauge);
      const isBest = to === (gauge.worse > 0 ? gauge.min : gauge.written.max);
      const move = moveOf(gauge, at, (start) => !isBest && !((Number(to) - Number(start)) * gauge.worse < 0));
      // Bookkeeping is overwritten unread, which spares a forecast from telling its old values apart.
      if (
        !gauge.isDrawn &&
        !gauge.isScore &&
        !gauge.thresholds.length &&
        !restingOn(gauge, at.pieces).length
      ) {
        return (scope) => void gauge.put(scope, amount(scope));
      }
      return (scope) => {
        const value = amount(scope);
        move(scope, () => value);
      };
    }),
};
