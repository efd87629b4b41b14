import { effects, type Mechanic, notes } from "../../../engine/index.js";
import { actActions, actsOf } from "./acts.js";
import { changeEffects } from "./changes/body.js";
import { changesOf, idOfChange } from "./changes/change.js";
import { rewriteChange } from "./changes/gain.js";
import { changeNotes, noiseDifficulty, playOut } from "./changes/moments.js";
import { afflict, arrive, powersCheck } from "./check.js";
import { failedChecks, POWERS, stepOf } from "./descent.js";
import { powersEntry } from "./entry.js";
import { NPC } from "./fall.js";
import { fateActions } from "./fate.js";
import { stepNotes } from "./notes.js";
import { stairOf } from "./picture.js";
import { failedRepentanceCorrupts, redemptionActions } from "./redemption.js";
import { changeTables, reference } from "./reference.js";
import { amends } from "./sins.js";

export const powers: Mechanic = {
  id: "powers",
  title: "The thirteen steps",
  track: POWERS,
  statuses: [NPC],
  houseRules: [failedRepentanceCorrupts, noiseDifficulty],
  actions: [
    powersCheck,
    afflict,
    ...actActions,
    ...redemptionActions,
    ...fateActions,
    rewriteChange,
    arrive,
    playOut,
  ],
  listeners: [effects.listen(changeEffects), notes.listen(changeNotes), notes.listen(stepNotes)],
  characterEntry: powersEntry,
  sheet: {
    step: stepOf,
    failedChecks,
    changes: (character) => changesOf(character).map(idOfChange),
    repentanceDeeds: (character) => character.get(amends).deeds,
  },
  tables: changeTables,
  reference,
  characterPicture: stairOf,
  campaignPicture: actsOf,
};
