import { type Path, within } from "../../engine/errors.js";
import { type Character, type Effect, findNamed } from "../../engine/index.js";
import { amountOf } from "./amounts.js";
import { type Pieces, rollsIn } from "./pieces.js";
import type { Burden } from "./rule-set.js";
import { type Run, scopeOf } from "./scope.js";

/** What a modifier can name in a base game, beside its abilities and saves, and the tag that the games know it by. */
const TOTALS = {
  saves: "save",
  "ability-checks": "ability-check",
  skills: "skill",
  attacks: "attack",
  hp: "hp",
};

/** The set's own names come first, so they win. Call it once every step is compiled. */
function targetsIn(pieces: Pieces): [name: string, tag: string][] {
  return [
    ["checks", pieces.checkTag()],
    ...pieces.gauges.filter(({ isScore }) => isScore).map(({ name, tag }): [string, string] => [name, tag]),
    ...[...pieces.checks].map((name): [string, string] => [name, pieces.checkTag(name)]),
    ...rollsIn(pieces.base.game).map((name): [string, string] => [name, name]),
    ...Object.entries(TOTALS),
  ];
}

/** The modifiers of a set's stages and conditions, as effects on a character. */
export function bearingOf(pieces: Pieces): (character: Character) => Effect[] {
  const targets = targetsIn(pieces);
  // A modifier that rested on a score could rest on itself.
  const site = { ...pieces.site(true), sources: pieces.gauges.filter(({ isScore }) => !isScore) };
  const effectsOf = (source: string, { modifiers = [] }: Burden, path: Path): Run<Effect[]> => {
    const compiled = modifiers.map(({ to, by }, index) =>
      within([...path, "modifiers", index], () => {
        const [, tag] = within(["to"], () =>
          findNamed(targets, to, "check, score or save", ([name]) => [name]),
        );
        for (const gauge of pieces.gauges) gauge.isModified ||= gauge.tag === tag;
        return { on: [tag], value: within(["by"], () => amountOf(by, site)) };
      }),
    );
    return (scope) => compiled.map(({ on, value }) => ({ source, on, value: value(scope) }));
  };
  const ofTracks = pieces.gauges
    .filter(({ written }) => written.stages?.some(({ modifiers }) => modifiers))
    .map((gauge): Run<Effect[]> => {
      const byRank = gauge.thresholds.map(({ stage }, index) =>
        effectsOf(stage.name, stage, [...gauge.path, "stages", index]),
      );
      return (scope) => byRank[gauge.rank(scope)]?.(scope) ?? [];
    });
  const ofConditions = pieces.conditions.flatMap((condition, index): Run<Effect[]>[] => {
    const effects = effectsOf(condition.label, condition.written, ["conditions", index]);
    if (!condition.written.modifiers) return [];
    return [(scope) => (pieces.has(scope.character as Character, condition) ? effects(scope) : [])];
  });
  const all = [...ofTracks, ...ofConditions];
  return (character) => all.flatMap((effects) => effects(scopeOf(character)));
}
