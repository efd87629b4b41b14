import {
  ABILITY_NAMES,
  type Character,
  characterAction,
  type Mechanic,
  optional,
  type Plight,
  refuse,
  text,
} from "../../../engine/index.js";
import { doomedTo, reprieved } from "../../common/reprieve.js";
import { scoresChanged } from "../../common/scores.js";
import { raised } from "../health/death.js";
import { taintEntry } from "./entry.js";
import { EXPOSURE_FIELDS, exposeToTaint, gained } from "./exposure.js";
import { FATES, FATES_BY_TRACK, fateKinds } from "./fate.js";
import { taintPicture } from "./picture.js";
import {
  innateTaintOf,
  isSusceptible,
  pointsOf,
  RESISTED_BY,
  setPoints,
  TAINT,
  taintKinds,
  taintLevelOf,
  thresholdOf,
} from "./taint.js";
import { LEVELS, LOST, nameOf, type TaintTrack, TRACKS } from "./thresholds.js";
import { levelNow, reopenWindows, settle, windowsKinds } from "./windows.js";

const gain = characterAction({
  id: "taint.gain",
  label: "Expose to taint",
  help: "From a monster's touch, an evil act or anything else. Fortitude resists corruption, and Will depravity.",
  group: "Taint",
  inputs: { ...EXPOSURE_FIELDS, source: optional(text({ label: "From", rare: true })) },
  rule(character, { source, ...exposure }) {
    const { name } = character;
    if (innateTaintOf(character) !== undefined) refuse(`${name}'s taint is innate, and never changes.`);
    if (!isSusceptible(character, exposure.track)) {
      refuse(
        `${name} has no ${ABILITY_NAMES[RESISTED_BY[exposure.track].ability]}, and so no ${exposure.track}.`,
      );
    }
    exposeToTaint(character, exposure, source);
  },
});

/** Someone raised after corruption killed them comes back one point short of dying again. */
function pullBackFromTheBrink(character: Character): void {
  if (levelNow(character, "corruption") === LOST) {
    setPoints(character, "corruption", thresholdOf(character, "corruption", LOST) - 1);
  }
  settle(character);
}

function plightsOf(track: TaintTrack): Plight[] {
  return ([1, 2, 3] as const).map((level) => ({
    words: `with ${nameOf(level)} ${track} or worse`,
    gravity: level,
    field: `${track}Level`,
    holds: (character) => taintLevelOf(character, track) >= level,
  }));
}

export const taintOfEvil: Mechanic = {
  id: "d20.taint",
  title: "Taint",
  topic: TAINT,
  kinds: [gained, ...fateKinds, ...taintKinds, ...windowsKinds],
  statuses: FATES,
  characterEntry: taintEntry,
  characterPicture: taintPicture,
  actions: [gain],
  listeners: [
    doomedTo.listen((character) =>
      TRACKS.flatMap((track) => (levelNow(character, track) === LOST ? FATES_BY_TRACK[track] : [])),
    ),
    reprieved.listen(reopenWindows),
    scoresChanged.listen(settle),
    raised.listen(pullBackFromTheBrink),
  ],
  sheet: {
    corruption: (character) => pointsOf(character, "corruption"),
    depravity: (character) => pointsOf(character, "depravity"),
    corruptionLevel: (character) => nameOf(taintLevelOf(character, "corruption")),
    depravityLevel: (character) => nameOf(taintLevelOf(character, "depravity")),
  },
  sheetWords: { corruptionLevel: LEVELS, depravityLevel: LEVELS },
  plights: TRACKS.flatMap(plightsOf),
  reference: [
    {
      title: "Gaining taint",
      home: "applied",
      text: "Evil places, things, creatures and deeds give taint, usually 1 to 3 points. Corruption rots the body, and Fortitude resists it. Depravity rots the mind, and Will resists it.",
    },
    {
      title: "Too much taint at once",
      home: "applied",
      text: "Gaining more points than the Constitution or Wisdom modifier calls for a second save, DC 15 + the points. For 1d4 rounds, corruption sickens on a pass and nauseates on a failure. Depravity dazes or stuns.",
      ruling:
        "Only points really gained count, after items and the first save. A gain of none never calls for it.",
    },
    {
      title: "Taint thresholds",
      home: "applied",
      text: "Divide Constitution, for corruption, or Wisdom, for depravity, by 4 and round up. Taint is mild from 1 point, moderate from twice that number, and severe from 6 times. At 14 times the character is lost.",
      ruling:
        "Symptoms that lower a score move its thresholds, and that can kill. Ability damage and conditions do not. A creature with no Constitution has no corruption.",
    },
    {
      title: "The 24 hours",
      home: "applied",
      text: "A character who enters a level of taint has 24 hours to be brought back out of it. After that its symptom appears, and ordinary cures stop at its lowest number.",
      ruling:
        "Each level of each track has its own window. More taint does not restart it, and leaving the level shuts it.",
    },
    {
      title: "Tainted minions and ravers",
      home: "applied",
      text: "Corruption past severe kills, and the body rises in 1d6 hours as a tainted minion. Depravity past severe makes a tainted raver. The GM takes over either one. Their templates are in the book, and not here.",
      ruling:
        "It happens at once, with no 24 hours. Someone raised before the minion rises returns at the top of severe.",
    },
    {
      title: "Undead and evil creatures",
      home: "applied",
      text: "Taint does not harm the undead or creatures of the Evil subtype. For feats and classes, both of their scores are half their Charisma, +1 if undead or +2 if an outsider.",
      ruling: "The scores are fixed. Where there is no Constitution, Charisma sets the level of corruption.",
    },
  ],
};
