import { checkFailed, type Mechanic, notes } from "../../../engine/index.js";
import { injured } from "../../common/harm.js";
import { tableRenamed } from "../../common/tables/index.js";
import { entered, left } from "../../common/travel.js";
import { injuries, injuryNotes, setInjuries } from "./afflictions/injuries.js";
import { breakWeekAway, isJinxed, jinxActions, jinxNotes, startWeekAway } from "./afflictions/jinx.js";
import { possessionNotes, release } from "./afflictions/possession.js";
import { followRename } from "./charts.js";
import { editingActions } from "./editing.js";
import { siteEntry } from "./entry.js";
import { effectTable } from "./haunting.js";
import { inventAction } from "./invent/index.js";
import { markAction, notice } from "./marks.js";
import { arriveAt, pointOf } from "./party.js";
import { exploredMap, intruderPicture, sitePicture } from "./picture.js";
import { reference } from "./reference.js";
import { riteActions } from "./rite.js";
import { isHaunted } from "./site.js";
import { targetTable } from "./target.js";
import { triggers } from "./triggers.js";

export const hauntedSites: Mechanic = {
  id: "site",
  title: "Haunted sites",
  actions: [
    ...triggers,
    markAction,
    ...riteActions,
    ...jinxActions,
    setInjuries,
    release,
    ...editingActions,
    inventAction,
  ],
  listeners: [
    entered.listen(arriveAt),
    entered.listen(breakWeekAway),
    left.listen(startWeekAway),
    checkFailed.listen((campaign, who) => notice(campaign, "failed", who)),
    injured.listen(({ campaign, id }) => notice(campaign, "injured", id)),
    tableRenamed.listen(followRename),
    notes.listen(possessionNotes),
    notes.listen(jinxNotes),
    notes.listen(injuryNotes),
  ],
  placeEntry: siteEntry,
  sheet: {
    point: (character) => pointOf(character)?.name ?? null,
    jinxed: isJinxed,
    lightInjuries: (character) => character.get(injuries).light,
  },
  tables: [targetTable, effectTable],
  reference,
  characterPicture: intruderPicture,
  placePicture: sitePicture,
  exploredPicture: exploredMap,
  // Only a game that is about ghosts is told that it has none.
  campaignPicture: ({ rulebook, places }) =>
    rulebook.game.mechanics.includes(hauntedSites) && !places.some(isHaunted) ? {} : undefined,
};
