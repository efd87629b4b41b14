import type { Step } from "../engine/actions.js";
import type { Campaign } from "../engine/campaign.js";
import { describeFields, type FieldDescription } from "../engine/input/field.js";
import { loosely } from "../engine/input/lookup.js";
import { isRecord, same } from "../engine/json.js";
import { type Beat, mapSteps, readSteps, writtenOut } from "../engine/steps.js";
import { type Adventure, adventuresOf } from "../games/common/adventures/shelf.js";
import { placeEntries } from "../games/common/gazetteer.js";
import { pagesOf } from "../games/common/pages/shelf.js";
import { characterEntries } from "../games/common/roster.js";
import { ownTables } from "../games/common/tables/shelf.js";
import type { RuleSet } from "../games/own/rule-set.js";
import { ruleSets } from "../games/own/shelf.js";
import type { Scenario, Script } from "./scenario.js";

function saving({ description, steps, ask }: Script, name: string): Beat {
  const step: Step = { do: "adventure.save", name, description, steps: steps.map(writtenOut), ask };
  return { step, path: [] };
}

/** The steps that make a new campaign of a scenario, with its scenes prepared. */
export function foundingOf(script: Script): Beat[] {
  return [...script.setup, ...(script.steps.length ? [saving(script, script.name)] : [])];
}

/** The steps that bring a scenario into a campaign: its scenes, the rule sets, places, pages and tables that it lacks, and its party if there is none. */
export function adoptionOf(script: Script, campaign: Campaign): Beat[] {
  const lacks = (held: readonly { name: string }[], name: unknown): boolean =>
    !held.some((each) => loosely(each.name) === loosely(String(name)));
  const pages = pagesOf(campaign).map(({ title }) => ({ name: title }));
  const missing = script.setup.filter(
    ({ step }) =>
      (step.do === "character.add" && !campaign.characters.length) ||
      (step.do === "ruleset.save" && lacks(campaign.get(ruleSets).sets, (step.set as RuleSet).name)) ||
      (step.do === "place.add" && lacks(campaign.places, step.name)) ||
      (step.do === "page.save" && lacks(pages, step.title)) ||
      (step.do === "table.save" && lacks(ownTables(campaign), step.name)),
  );
  let name = script.name;
  for (let copy = 2; !lacks(adventuresOf(campaign), name); copy++) name = `${script.name} ${copy}`;
  return [...missing, saving(script, name)];
}

/** An adventure as a scenario, with the campaign's house rules, rule sets, tables, places, pages and party as they would be typed in. */
export function scenarioOf(campaign: Campaign, { name, description, steps, ask }: Adventure): Scenario {
  const { game, mechanics } = campaign.rulebook;
  const [party, places] = [characterEntries(mechanics), placeEntries(mechanics)];
  const scenario = {
    name,
    description,
    game: game.id,
    options: campaign.state.houseRules,
    rules: campaign.get(ruleSets).sets,
    tables: ownTables(campaign),
    party: campaign.characters.map((each) =>
      worthWriting(party.read(each), describeFields(party.fields, campaign)),
    ),
    places: campaign.places.map((each) =>
      worthWriting(places.read(each), describeFields(places.fields, campaign)),
    ),
    pages: pagesOf(campaign).map(({ title, kind, place, text, gmNotes }) => {
      const page = {
        title,
        kind,
        place: campaign.places.find(({ id }) => id === place)?.name,
        text,
        gmNotes,
      };
      return Object.fromEntries(Object.entries(page).filter(([, value]) => value));
    }),
    steps: readSteps(steps).map((scene) =>
      writtenOut(mapSteps(scene, (step) => ({ ...step, id: undefined }))),
    ),
    ask,
  };
  return Object.fromEntries(
    Object.entries(scenario).filter(([, value]) => !isEmpty(value)),
  ) as unknown as Scenario;
}

/** Without what would be filled in anyway. */
function worthWriting(values: object, fields: readonly FieldDescription[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const field = fields.find((each) => each.name === name);
      const initial = field?.initial;
      const isImplied =
        value === undefined || (initial === undefined ? value === null : same(value, initial));
      return isImplied ? [] : [[name, field ? pruned(value, field) : value]];
    }),
  );
}

function pruned(value: unknown, field: FieldDescription): unknown {
  if (field.kind === "list" && Array.isArray(value)) return value.map((item) => pruned(item, field.item));
  return field.kind === "group" && field.fields.length && isRecord(value)
    ? worthWriting(value, field.fields)
    : value;
}

function isEmpty(value: string | object): boolean {
  return !Object.keys(value).length;
}
