import { type Path, within } from "../../engine/errors.js";
import {
  type Character,
  effects,
  type Holder,
  type Listener,
  type Mechanic,
  notes,
  stats,
} from "../../engine/index.js";
import { hindrances } from "../common/acting.js";
import { contents } from "../common/boundaries.js";
import { doomedTo } from "../common/reprieve.js";
import { scoresChanged } from "../common/scores.js";
import { actionOf } from "./actions.js";
import { named } from "./amounts.js";
import { bearingOf } from "./bearing.js";
import { contentsOf, notesOf, pictureOf, plightsOf, statsOf } from "./card.js";
import { Compiler, Placed } from "./compiler.js";
import { entryOf } from "./entry.js";
import type { Gauge } from "./gauge.js";
import { type Move, moveOf, refitAll } from "./moves.js";
import { type Base, Pieces } from "./pieces.js";
import { referenceOf } from "./reference.js";
import type { RuleSet } from "./rule-set.js";
import { scopeOf } from "./scope.js";
import { COMPILERS } from "./steps.js";
import { asBuiltIn } from "./tables.js";
import { arm, triggerListeners } from "./triggers.js";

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
    // A table that no step rolls on is compiled all the same, for its faults.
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

function listenersOf(pieces: Pieces): Listener[] {
  const { gauges, conditions } = pieces;
  const helpless = conditions.filter(({ written }) => written.helpless);
  return [
    ...triggerListeners(pieces),
    ...(pieces.hasBearing ? [effects.listen(bearingOf(pieces))] : []),
    ...(pieces.capped.length ? [scoresChanged.listen((character) => refitAll(pieces, character))] : []),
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
    stats.listen((character) => statsOf(pieces, character)),
    notes.listen((character) => notesOf(pieces, character)),
    contents.listen(() => contentsOf(pieces)),
  ];
}
