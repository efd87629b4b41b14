import type { Mechanic } from "../../../engine/index.js";
import { relink, renamed } from "../renaming.js";
import { pictureOf } from "./picture.js";
import { bringToTable, playKinds, playScene, skipScene } from "./play.js";
import { relinkScenes, renameInScenes } from "./renaming.js";
import { removeAdventure, saveAdventure, saved } from "./save.js";
import { prepared } from "./shelf.js";

export type { AdventuresPicture, PreparedAdventure } from "./picture.js";

export const adventures: Mechanic = {
  id: "adventures",
  title: "Prepared adventures",
  kinds: [...playKinds, saved, prepared],
  actions: [playScene, skipScene, saveAdventure, removeAdventure, bringToTable],
  listeners: [renamed.listen(renameInScenes), relink.listen(relinkScenes)],
  campaignPicture: pictureOf,
  reference: [
    {
      title: "Playing a prepared scene",
      home: "applied",
      text: "A scene does its actions in order, and one undo takes them all back. An action that the rules refuse is noted and skipped. An action that is secret by default stays secret, and the rest of the scene is open.",
    },
  ],
};
