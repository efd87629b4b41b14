import { effects, type Mechanic, notes, stats, titleOf } from "../../../engine/index.js";
import { hindrances } from "../../common/acting.js";
import { alignmentStats } from "../../common/alignment.js";
import { contents } from "../../common/boundaries.js";
import { writtenFirst } from "../../common/entries.js";
import { rechecking } from "../../common/scores.js";
import { actActions, actsKinds, actsOf } from "./acts.js";
import { changeEffects, daylight } from "./changes/body.js";
import { changed, changesOf, idOfChange, wordedDetails } from "./changes/change.js";
import { gainKinds, rewriteChange } from "./changes/gain.js";
import { changeNotes, daze, momentsKinds, noiseDifficulty, playOut } from "./changes/moments.js";
import { ALL_ROWS, PRINTED } from "./changes/table.js";
import { afflict, arrive, checkKinds, powersCheck } from "./check.js";
import { descent, failedChecks, POWERS, stepOf } from "./descent.js";
import { powersEntry } from "./entry.js";
import { fallKinds, NPC } from "./fall.js";
import { fateActions, fateKinds } from "./fate.js";
import { stepNotes } from "./notes.js";
import { stairOf } from "./picture.js";
import { failedRepentanceCorrupts, redemptionActions, redemptionKinds } from "./redemption.js";
import { changeTables, reference } from "./reference.js";
import { amends, sinsKinds } from "./sins.js";
import { BEAST, FALLEN, MONSTER, STEPS } from "./steps.js";

export const powers: Mechanic = {
  id: "powers",
  title: "The thirteen steps",
  topic: POWERS,
  kinds: [
    ...actsKinds,
    daylight,
    changed,
    ...gainKinds,
    ...momentsKinds,
    ...checkKinds,
    descent,
    ...fallKinds,
    ...fateKinds,
    ...redemptionKinds,
    ...sinsKinds,
  ],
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
  listeners: [
    contents.listen((campaign) =>
      ALL_ROWS.flatMap((row) => [PRINTED[row], wordedDetails(campaign, { row })]),
    ),
    effects.listen(changeEffects),
    notes.listen(changeNotes),
    notes.listen(stepNotes),
    hindrances.listen(daze),
    stats.listen(alignmentStats),
  ],
  characterEntry: writtenFirst(rechecking(powersEntry)),
  sheet: {
    step: stepOf,
    failedChecks,
    changes: (character) => changesOf(character).map(idOfChange),
    repentanceDeeds: (character) => character.get(amends).deeds,
  },
  sheetWords: { step: STEPS },
  plights: FALLEN.slice(0, MONSTER).map((step, index) => ({
    words: `${titleOf(step)} or worse`,
    gravity: index + 1 < BEAST ? 2 : 3,
    field: "step",
    holds: (character) => failedChecks(character) > index,
  })),
  tables: changeTables,
  reference,
  characterPicture: stairOf,
  campaignPicture: actsOf,
};
