import { BadInput, type Path, within } from "../engine/errors.js";
import { listAt, recordAt, withKnownNames } from "../engine/input/record.js";
import { isRecord } from "../engine/json.js";
import { type Beat, readSteps, type ScriptStep } from "../engine/steps.js";
import { GAMES, gameNamed, rulesFor } from "../games/index.js";
import { LIMITS } from "../games/own/grammar.js";
import type { RuleSet } from "../games/own/rule-set.js";
import { ruleSetFrom } from "../games/own/shelf.js";

/** A scenario file, parsed. See docs/scenarios.md. */
export interface Scenario {
  readonly name?: string;
  readonly description?: string;
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly rules?: readonly (string | Readonly<Record<string, unknown>>)[];
  readonly tables?: readonly Readonly<Record<string, unknown>>[];
  readonly party?: readonly Readonly<Record<string, unknown>>[];
  readonly places?: readonly Readonly<Record<string, unknown>>[];
  readonly pages?: readonly Readonly<Record<string, unknown>>[];
  readonly steps?: readonly Readonly<Record<string, unknown>>[];
  readonly ask?: readonly string[];
}

/** A scenario whose outline has been checked. The inputs of its actions are checked as they are played. */
export interface Script {
  readonly name: string;
  readonly description: string;
  readonly game: string;
  /** The steps that set the house rules, and add the rule sets, the tables, the places, the party and the pages. */
  readonly setup: readonly Beat[];
  readonly steps: readonly ScriptStep[];
  readonly ask: readonly string[];
}

const TOP_LEVEL = [
  "name",
  "description",
  "game",
  "options",
  "rules",
  "tables",
  "party",
  "places",
  "pages",
  "steps",
  "ask",
  "$schema",
];

export function readScript(scenario: unknown): Script {
  if (!isRecord(scenario))
    throw new BadInput('A scenario is a set of fields, such as "game", "party" and "steps".');
  const given = withKnownNames(TOP_LEVEL, scenario);
  if (!given.game) throw new BadInput('The scenario does not name its "game".');
  const adding = (key: string, id: string): Beat[] =>
    listAt([key], given[key]).map((entry, index) => beat(id, entry, [key, index]));
  return {
    name: String(given.name ?? "Untitled"),
    description: String(given.description ?? ""),
    game: within(["game"], () => gameNamed(given.game).id),
    setup: [
      ...switchesFirst(given.options).map((options) => beat("rules.set", options, ["options"])),
      ...rulesIn(given).map((set, index) => beat("ruleset.save", { set }, ["rules", index])),
      ...adding("tables", "table.save"),
      ...adding("places", "place.add"),
      ...adding("party", "character.add"),
      ...adding("pages", "page.save"),
    ],
    steps: readSteps(given.steps),
    ask: [given.ask ?? []].flat().map(String),
  };
}

/** Tried here, where a fault can still be traced to its line. */
function rulesIn({ game, options, rules }: Record<string, unknown>): RuleSet[] {
  const sets = [rules ?? []].flat().map((each, index) => within(["rules", index], () => ruleSetFrom(each)));
  if (sets.length > LIMITS.sets)
    throw new BadInput(`A campaign holds at most ${LIMITS.sets} rule sets.`, ["rules"]);
  const houseRules = isRecord(options) ? options : {};
  if (sets.length) within(["rules"], () => rulesFor(gameNamed(game), houseRules, sets));
  return sets;
}

function beat(id: string, inputs: unknown, path: Path): Beat {
  return { step: { ...recordAt(path, inputs), do: id }, path };
}

/** An overlay's own house rules exist only once it is on, so its switch is set before the rest. */
function switchesFirst(options: unknown): unknown[] {
  if (!options) return [];
  const switches = Object.entries(isRecord(options) ? options : {}).filter(([id]) =>
    GAMES.some(({ overlay }) => overlay?.when?.id === id),
  );
  return switches.length ? [Object.fromEntries(switches), options] : [options];
}
