import { type Path, within } from "../../engine/errors.js";
import {
  BadInput,
  type Character,
  characterEntry,
  effects,
  type Field,
  type Holder,
  type Listener,
  loosely,
  type Mechanic,
  notes,
  number,
  optional,
  type Particulars,
  stats,
} from "../../engine/index.js";
import { hindrances } from "../common/acting.js";
import { contents } from "../common/boundaries.js";
import { injured } from "../common/harm.js";
import { doomedTo, reprieved } from "../common/reprieve.js";
import { sleepOutlook, woke } from "../common/rest.js";
import { clockSet } from "../common/time.js";
import { entered, left } from "../common/travel.js";
import { actionOf } from "./actions.js";
import type { Alarm } from "./alarm.js";
import { assertPersonal, named } from "./amounts.js";
import { bearingOf } from "./bearing.js";
import { contentsOf, notesOf, pictureOf, plightsOf, statsOf } from "./card.js";
import { Compiler, Placed } from "./compiler.js";
import type { Gauge } from "./gauge.js";
import { LIMITS } from "./grammar.js";
import { triggered } from "./kinds.js";
import { type Move, moveOf, takeOut } from "./moves.js";
import { type Base, Pieces } from "./pieces.js";
import { referenceOf } from "./reference.js";
import type { Moment, RuleSet } from "./rule-set.js";
import { scopeOf } from "./scope.js";
import { COMPILERS } from "./steps.js";
import { asBuiltIn } from "./tables.js";

/** A rule set as ordinary mechanics: one for its rules, and one for each thing that can be kept from players. */
export interface Compiled {
  readonly pieces: Pieces;
  readonly mechanics: readonly Mechanic[];
  /** For the GM to move a score or a track by hand. */
  readonly moves: ReadonlyMap<Gauge, Move>;
}

/** Throws `BadInput`, with the path of the fault. */
export function compile(set: RuleSet, base: Base): Compiled {
  try {
    return compiled(new Pieces(set, base));
  } catch (error) {
    throw error instanceof Placed ? error.complaint : error;
  }
}

function compiled(pieces: Pieces): Compiled {
  const { set, gauges, conditions, triggers } = pieces;
  const total = { steps: 0 };
  const start = (isPersonal: boolean): Compiler => {
    const course = { pieces, verbs: COMPILERS, spent: { rule: 0, set: total }, chain: [], times: 1 };
    return new Compiler(pieces.site(isPersonal), course);
  };
  const rule = <Result>(
    name: string,
    path: Path,
    isPersonal: boolean,
    build: (at: Compiler) => Result,
  ): Result => start(isPersonal).following(name, path, pieces.site(isPersonal), build);

  for (const { path, thresholds } of gauges) {
    thresholds.forEach(({ stage }, index) => {
      const at = [...path, "stages", index, "conditions"];
      for (const name of stage.conditions ?? []) within(at, () => named(conditions, name, "condition"));
    });
  }
  const moves = new Map(gauges.map((gauge) => [gauge, moveOf(gauge, start(gauge.isPersonal))]));
  const actions = (set.actions ?? []).map((each, index) =>
    rule(`the action "${each.name}"`, ["actions", index], each.for !== "party", (at) => actionOf(each, at)),
  );
  conditions.forEach((each, index) => {
    const { afterwards } = each.written;
    each.afterwards = rule(each.name, ["conditions", index], true, (at) =>
      at.steps("afterwards", afterwards),
    );
  });
  triggers.forEach((each, index) => {
    rule(each.name, ["triggers", index], each.isPersonal, (at) => arm(each, at));
  });
  const tables = (set.tables ?? []).map((table, index) => {
    if (!pieces.rolledOn.has(table)) start(true).steps("tables", [{ table: table.name }]);
    return within(["tables", index], () => asBuiltIn(table));
  });

  const main: Mechanic = {
    id: `own.rules.${pieces.id}`,
    title: set.name,
    topic: pieces.voice.topic,
    kinds: [
      ...pieces.voices.flatMap(({ kinds }) => kinds),
      ...gauges.map(({ part }) => part),
      ...conditions.flatMap(({ timer, detail }) => [timer, detail]),
      ...triggers.map(({ timer }) => timer),
    ],
    actions,
    tables,
    statuses: [...pieces.statuses.values()],
    characterEntry: entryOf(pieces),
    sheet: Object.fromEntries(
      gauges.map(({ name, read }) => [name, (each: Character) => read(scopeOf(each))]),
    ),
    conditions: (character) =>
      conditions.filter((each) => pieces.has(character, each)).map(({ name }) => name),
    outcomes: [
      ...gauges.filter(({ isDrawn }) => isDrawn).map(({ name }) => name),
      ...(conditions.length ? ["conditions"] : []),
    ],
    plights: plightsOf(pieces),
    reference: referenceOf(set),
    listeners: listenersOf(pieces),
  };
  const drawings = gauges
    .filter(({ isDrawn }) => isDrawn)
    .map((gauge): Mechanic => {
      const draw = (holder: Holder): unknown => pictureOf(gauge, holder);
      const picture = gauge.isPersonal ? { characterPicture: draw } : { campaignPicture: draw };
      return { id: `own.track.${gauge.name}`, title: set.name, topic: gauge.voice.topic, ...picture };
    });
  const secrets = conditions
    .filter(({ written }) => written.players)
    .map(({ name, voice }) => ({ id: `own.condition.${name}`, title: set.name, topic: voice.topic }));
  return { pieces, moves, mechanics: [main, ...drawings, ...secrets] };
}

function arm(trigger: Alarm, at: Compiler): void {
  const { if: test, do: written, when, place } = trigger.written;
  if (place && !when) within(["place"], () => assertPersonal(at.site, '"place"'));
  const holds = test ? at.test(test) : () => true;
  const blows = at.pieces.blows;
  const steps = at.steps("do", written);
  if (when === "hurt" && at.pieces.blows > blows) {
    throw new BadInput("This trigger deals damage, so it could set itself off for ever.", ["when"]);
  }
  trigger.run = (scope) => {
    if (!when && !isIn(place, scope.character?.place)) return;
    const holder = trigger.holderIn(scope);
    const text = `Trigger${holder.name && ` for ${holder.name}`}: ${trigger.label}.`;
    holder.recordAbove(triggered, { text }, () => holds(scope) && steps(scope));
  };
}

function isIn(wanted: string | undefined, place: { readonly name: string } | undefined): boolean {
  return !wanted || loosely(wanted) === loosely(place?.name ?? "");
}

/**
 * A trigger of the party's goes by a timer that is due at once, so it fires once however many set it off. So
 * does `hurt`, which then cannot set itself off in the middle of a blow.
 */
function befall(
  { triggers }: Pieces,
  moment: Moment,
  character: Character,
  where?: Character["place"],
): void {
  for (const trigger of triggers) {
    const { when, place } = trigger.written;
    if (when !== moment || !character.inPlay || (place && !isIn(place, where ?? character.place))) continue;
    const scope = scopeOf(character);
    if (trigger.isPersonal && moment !== "hurt") trigger.run(scope);
    else trigger.holderIn(scope).start(trigger.timer, null, 0);
  }
}

/** The triggers that a night here sets off. An "if" may need dice, so it is not tried. */
function nightAhead({ triggers }: Pieces, sleeper: Character): string[] {
  return triggers
    .filter(({ written: { when, place } }) => when === "rest" && (!place || isIn(place, sleeper.place)))
    .map(({ label, written }) => `${written.if ? "perhaps " : ""}“${label}”`);
}

function listenersOf(pieces: Pieces): Listener[] {
  const { gauges, conditions, triggers } = pieces;
  const moments = triggers.map(({ written }) => written.when);
  const onMoments: [Moment, Listener][] = [
    ["rest", woke.listen((character) => befall(pieces, "rest", character))],
    ["rest", sleepOutlook.listen((sleeper) => nightAhead(pieces, sleeper))],
    ["enter", entered.listen((character, place) => befall(pieces, "enter", character, place))],
    ["leave", left.listen((character, place) => befall(pieces, "leave", character, place))],
    ["hurt", injured.listen((character) => befall(pieces, "hurt", character))],
  ];
  const reaim = (holder: Holder): void => {
    for (const trigger of triggers) {
      if (trigger.written.at && holder.timers(trigger.timer).length) trigger.start(scopeOf(holder));
    }
  };
  const helpless = conditions.filter(({ written }) => written.helpless);
  return [
    ...onMoments.flatMap(([moment, listener]) => (moments.includes(moment) ? listener : [])),
    ...(pieces.hasBearing ? [effects.listen(bearingOf(pieces))] : []),
    hindrances.listen((character, effort) =>
      helpless
        .filter((each) => effort !== "thought" && pieces.has(character, each))
        .map(({ label }) => label.toLowerCase()),
    ),
    doomedTo.listen((character) =>
      gauges.flatMap((gauge) => {
        const out = gauge.stage(scopeOf(character))?.out;
        return out ? pieces.status(out).id : [];
      }),
    ),
    clockSet.listen((campaign) => [campaign, ...campaign.characters].forEach(reaim)),
    reprieved.listen(reaim),
    stats.listen((character) => statsOf(pieces, character)),
    notes.listen((character) => notesOf(pieces, character)),
    contents.listen(() => contentsOf(pieces)),
  ];
}

/** Gives a character, or the party, each number: as given, or else as it was, or else at its start. All within bounds. */
export function settle(pieces: Pieces, holder: Holder, given: Readonly<Record<string, unknown>> = {}): void {
  const scope = scopeOf(holder);
  const { character } = scope;
  const own = pieces.gauges.filter(({ isPersonal }) => isPersonal === Boolean(character));
  for (const gauge of own) {
    const value = (given[gauge.name] as number | undefined) ?? gauge.stored(scope) ?? gauge.start(scope);
    holder.set(gauge.part, { value });
  }
  // Apart from the above, since a bound may rest on a later number.
  for (const gauge of own) gauge.put(scope, gauge.stored(scope) ?? gauge.min);
  if (!character) return;
  for (const gauge of own) {
    const out = gauge.stage(scope)?.out;
    if (out) takeOut(character, pieces.status(out), pieces);
  }
  pieces.changed(character);
}

/** Starts those of a holder's triggers that start by themselves, and afresh any that are running. */
export function begin(pieces: Pieces, holder: Holder, isNew: (trigger: Alarm) => boolean = () => true): void {
  const scope = scopeOf(holder);
  for (const trigger of pieces.triggers.filter(isNew)) {
    if (trigger.isPersonal !== Boolean(scope.character)) continue;
    if (trigger.startsByItself || trigger.isRunning(scope)) trigger.start(scope);
    else if (trigger.written.when === "join") trigger.run(scope);
  }
}

function entryOf(pieces: Pieces): Particulars<Character> {
  const personal = pieces.gauges.filter(({ isPersonal }) => isPersonal);
  const fieldOf = ({ label, min, written, isScore, isDrawn }: Gauge): Field<number | undefined> => {
    const { max = 999, start, headings } = written;
    const bounds = { label, min, max: typeof max === "number" ? max : LIMITS.value, headings };
    if (isScore && typeof start === "number") return number({ ...bounds, initial: start });
    const startsAt = pieces.gauges.find(({ name }) => name === start)?.label ?? start;
    const help = start === undefined ? undefined : `Starts at ${startsAt}, if left out.`;
    return optional(number({ ...bounds, help, rare: !isScore && !isDrawn }));
  };
  return characterEntry({
    fields: Object.fromEntries(personal.map((gauge) => [gauge.name, fieldOf(gauge)])),
    read: (character) =>
      Object.fromEntries(
        personal.map((gauge) => [gauge.name, gauge.stored(scopeOf(character)) ?? undefined]),
      ),
    write(character, given, isNew) {
      settle(pieces, character, given);
      if (isNew) begin(pieces, character);
    },
  });
}
