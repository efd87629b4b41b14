import { editionOf } from "../../../engine/edition.js";
import { BadInput, type Campaign, type Option } from "../../../engine/index.js";
import { isGroup, readSteps, type ScriptStep } from "../../../engine/steps.js";
import { holds } from "../../../engine/story/conditions.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { cuesOf } from "./cues.js";
import { type Adventure, adventureOnTable, prepared } from "./shelf.js";

export interface PreparedAdventure extends Adventure {
  readonly edition: number;
  /** One for each scene. */
  readonly titles: readonly string[];
  /** The ids of the scenes that are on the clock. */
  readonly cued: readonly string[];
  /** The ids of the scenes, and of their ways, whose condition does not hold now. */
  readonly shut: readonly string[];
  /** The index of the first scene after the latest played that is open, and not played, skipped or cued. */
  readonly next: number | null;
}

export interface AdventuresPicture {
  /** By name. Any but the one on the table is fetched, whenever its `edition` has changed. */
  readonly adventures: readonly { readonly id: string; readonly name: string; readonly edition: number }[];
  readonly onTable: PreparedAdventure | null;
  /** What a forecast can be asked, and what it shows unasked. */
  readonly fields: readonly string[];
  readonly outcomes: readonly string[];
  /** By field, the words that a condition can ask for, where those are a fixed list. */
  readonly words: Readonly<Record<string, readonly string[]>>;
  /** What a forecast can suppose that players take up. */
  readonly offers: readonly Option[];
}

function isShut(campaign: Campaign, step: ScriptStep): boolean {
  try {
    return step.if !== undefined && !step.else && !holds(campaign, step.if);
  } catch (error) {
    // Playing it will say what needs mending.
    if (error instanceof BadInput) return false;
    throw error;
  }
}

export function asPrepared(campaign: Campaign, adventure: Adventure): PreparedAdventure {
  const { steps, played, skipped } = adventure;
  const scenes = readSteps(steps);
  const shut = scenes
    .flatMap((scene) => [scene, ...(scene.isFork && isGroup(scene.body) ? scene.body : [])])
    .flatMap((step) => (step.id && isShut(campaign, step) ? step.id : []));
  const cued = cuesOf(campaign).flatMap(({ plays }) => plays ?? []);
  const latest = steps.findIndex(({ id }) => id === played.at(-1));
  const passedOver = new Set([...played, ...skipped, ...cued, ...shut]);
  const next = steps.findIndex(({ id }, index) => index > latest && !passedOver.has(id));
  const titles = scenes.map((scene) => titleOfScene(scene, campaign.rulebook));
  const edition = editionOf(campaign.get(prepared).adventures[adventure.id]);
  return { ...adventure, edition, titles, cued, shut, next: next < 0 ? null : next };
}

export function pictureOf(campaign: Campaign): AdventuresPicture {
  const { rulebook } = campaign;
  const onTable = adventureOnTable(campaign);
  return {
    adventures: Object.entries(campaign.get(prepared).adventures)
      .map(([id, shelved]) => ({ id, name: shelved.name, edition: editionOf(shelved) }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
    onTable: onTable ? asPrepared(campaign, onTable) : null,
    fields: Object.keys(rulebook.sheetFields),
    outcomes: rulebook.outcomes,
    words: Object.fromEntries(rulebook.sheetWords),
    offers: rulebook.offers,
  };
}
