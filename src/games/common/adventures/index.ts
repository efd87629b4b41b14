import type { Campaign, Mechanic, Option } from "../../../engine/index.js";
import { readSteps } from "../../../engine/steps.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { renamed } from "../renaming.js";
import { playKinds, playScene } from "./play.js";
import { renameInScenes } from "./renaming.js";
import { removeAdventure, saveAdventure, saved } from "./save.js";
import { type Adventure, adventuresOf, prepared } from "./shelf.js";

export interface PreparedAdventure extends Adventure {
  /** One for each scene. */
  readonly titles: readonly string[];
  /** The index of the first unplayed scene after the latest played. Null once the last is played. */
  readonly next: number | null;
}

export interface AdventuresPicture {
  readonly adventures: readonly PreparedAdventure[];
  /** What a forecast can be asked, and what it shows unasked. */
  readonly fields: readonly string[];
  readonly outcomes: readonly string[];
  /** What a forecast can suppose that players take up. */
  readonly offers: readonly Option[];
}

function nextScene({ steps, played }: Adventure): number | null {
  const latest = steps.findIndex(({ id }) => id === played.at(-1));
  const next = steps.findIndex(({ id }, index) => index > latest && !played.includes(id));
  return next < 0 ? null : next;
}

function pictureOf(campaign: Campaign): AdventuresPicture {
  const { rulebook } = campaign;
  return {
    adventures: adventuresOf(campaign).map((adventure) => ({
      ...adventure,
      titles: readSteps(adventure.steps).map((scene) => titleOfScene(scene, rulebook)),
      next: nextScene(adventure),
    })),
    fields: Object.keys(rulebook.sheetFields),
    outcomes: rulebook.outcomes,
    offers: rulebook.offers,
  };
}

export const adventures: Mechanic = {
  id: "adventures",
  title: "Prepared adventures",
  kinds: [...playKinds, saved, prepared],
  actions: [playScene, saveAdventure, removeAdventure],
  listeners: [renamed.listen(renameInScenes)],
  campaignPicture: pictureOf,
  reference: [
    {
      title: "Playing a prepared scene",
      home: "applied",
      text: "A scene does its actions in order, and one undo takes them all back. An action that the rules refuse is noted and skipped. An action that is secret by default stays secret, and the rest of the scene is open.",
    },
  ],
};
