import { checkFailed, type Mechanic, notes } from "../../../engine/index.js";
import { hindrances } from "../../common/acting.js";
import { injured } from "../../common/harm.js";
import { renamed } from "../../common/renaming.js";
import { nightPerils } from "../../common/rest.js";
import { tableDropped } from "../../common/tables/index.js";
import { entered, left } from "../../common/travel.js";
import { injuries, injuriesKinds, injuryNotes, setInjuries } from "./afflictions/injuries.js";
import {
  breakWeekAway,
  isJinxed,
  jinxActions,
  jinxKinds,
  jinxNotes,
  startWeekAway,
} from "./afflictions/jinx.js";
import { isPossessed, possession, possessionNotes, release } from "./afflictions/possession.js";
import { wordsKinds } from "./afflictions/words.js";
import { fellDue, followRename } from "./charts.js";
import { editingActions, editingKinds } from "./editing.js";
import { siteEntry } from "./entry.js";
import { ghost } from "./ghost.js";
import { effectTable, hauntingKinds } from "./haunting.js";
import { inventAction, settled } from "./invent/index.js";
import { siteMap } from "./map.js";
import { markAction, marksKinds, notice } from "./marks.js";
import { omensKinds } from "./omens.js";
import { arriveAt, partyKinds, pointOf } from "./party.js";
import { exploredMap, intruderPicture, sitePicture } from "./picture.js";
import { reference } from "./reference.js";
import { riteActions, riteKinds } from "./rite.js";
import { haunt, isHaunted } from "./site.js";
import { targetTable } from "./target.js";
import { campingAt, triggers, triggersKinds } from "./triggers.js";

export const hauntedSites: Mechanic = {
  id: "site",
  title: "Haunted sites",
  kinds: [
    ...injuriesKinds,
    ...jinxKinds,
    possession,
    ...wordsKinds,
    fellDue,
    ...editingKinds,
    ghost,
    ...hauntingKinds,
    settled,
    siteMap,
    ...marksKinds,
    ...omensKinds,
    ...partyKinds,
    ...riteKinds,
    haunt,
    ...triggersKinds,
  ],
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
    nightPerils.listen(campingAt),
    hindrances.listen((character) => (isPossessed(character) ? ["possessed"] : [])),
    checkFailed.listen((campaign, who) => notice(campaign, "failed", who)),
    injured.listen(({ campaign, id }) => notice(campaign, "injured", id)),
    renamed.listen((campaign, what, from, to) => what === "table" && followRename(campaign, from, to)),
    tableDropped.listen((campaign, name) => followRename(campaign, name, null)),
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
  plights: [
    { words: "injured", gravity: 1, field: "lightInjuries", holds: (each) => each.get(injuries).light > 0 },
    { words: "jinxed", gravity: 2, field: "jinxed", holds: isJinxed },
  ],
  tables: [targetTable, effectTable],
  reference,
  characterPicture: intruderPicture,
  placePicture: sitePicture,
  exploredPicture: exploredMap,
  // Only a game that is about ghosts is told that it has none.
  campaignPicture: ({ rulebook, places }) =>
    rulebook.game.mechanics.includes(hauntedSites) && !places.some(isHaunted) ? {} : undefined,
};
