import {
  ABILITIES,
  type Abilities,
  byId,
  type Character,
  capitalised,
  effects,
  keysOf,
  type Mechanic,
  type Modifier,
  notes,
  OWN_SHEET,
  type Stat,
  signed,
  stats,
  totalOf,
} from "../../../engine/index.js";
import { hindrances } from "../../common/acting.js";
import { doomedTo, reprieved } from "../../common/reprieve.js";
import { sleepOutlook, woke } from "../../common/rest.js";
import { rechecking, scoresChanged } from "../../common/scores.js";
import { returnToPlay } from "../status.js";
import { harmActions, rollActions } from "./actions.js";
import { abilityLines, abilityOf, saveLines, wealthOf } from "./bonuses.js";
import { abilityCheck } from "./checks.js";
import { heroEntry } from "./entry.js";
import {
  FATIGUE,
  fatigueAhead,
  fatigueEffects,
  fatigueKinds,
  fatigueNotes,
  fatigueOf,
  fatigueRecovery,
  restOffFatigue,
} from "./fatigue.js";
import {
  checkAbilities,
  debilities,
  harmEffects,
  harmKinds,
  harmNotes,
  isDebilitated,
  WOUNDS,
  wounds,
} from "./harm.js";
import { ADVERSARY, DYING, hero, NPC, SAVES } from "./hero.js";
import { levelGain, levelReached } from "./level.js";
import { offerRetries, retriesKinds } from "./retries.js";

const SAVE_IDS = keysOf(SAVES);

export const abilities: Abilities = {
  scale: "modifier",
  written: (character, ability) => character.get(hero)[ability],
  current: abilityOf,
  check: (character, ability, difficulty, against) =>
    abilityCheck(character, ability, { difficulty, against }),
};

function statOf(id: string, lines: Modifier[]): Stat {
  return { label: capitalised(id), value: signed(totalOf(lines)), lines, altered: lines.length > 1 };
}

/** The saves, and whichever abilities differ from the paper sheet. */
function heroStats(character: Character): Stat[] {
  const scores = ABILITIES.map((id) => statOf(id, abilityLines(character, id)));
  const saves = SAVE_IDS.map((id) => statOf(id, saveLines(character, id)));
  return [...scores.filter(({ altered }) => altered), ...saves];
}

export const heroes: Mechanic = {
  id: "true20.hero",
  title: "Hero",
  topic: OWN_SHEET,
  kinds: [...fatigueKinds, ...harmKinds, hero, levelReached, ...retriesKinds],
  actions: [...rollActions, levelGain, ...harmActions],
  statuses: [DYING, NPC, ADVERSARY],
  houseRules: [offerRetries, fatigueRecovery],
  characterEntry: rechecking(heroEntry),
  listeners: [
    doomedTo.listen((character) => (isDebilitated(character, "con") ? [DYING.id] : [])),
    reprieved.listen((character) => character.inPlay || returnToPlay(character)),
    effects.listen(harmEffects),
    effects.listen(fatigueEffects),
    stats.listen(heroStats),
    notes.listen(harmNotes),
    notes.listen(fatigueNotes),
    woke.listen(restOffFatigue),
    sleepOutlook.listen(fatigueAhead),
    scoresChanged.listen(checkAbilities),
    hindrances.listen(debilities),
    hindrances.listen((character) => (fatigueOf(character) === "unconscious" ? ["unconscious"] : [])),
  ],
  sheet: {
    level: (character) => character.get(hero).level,
    ...byId(ABILITIES, (id) => (character: Character) => abilityOf(character, id)),
    ...byId(SAVE_IDS, (id) => (character: Character) => totalOf(saveLines(character, id))),
    wealth: wealthOf,
    wound: (character) => character.get(wounds).wound,
    fatigue: fatigueOf,
  },
  sheetWords: { wound: WOUNDS, fatigue: FATIGUE },
  reference: [
    {
      title: "Checks and saves",
      home: "applied",
      text: "Roll a d20, add the bonus, and meet the Difficulty. A natural 1 or 20 decides nothing by itself. Skill Focus adds 3 to a skill, and Talented 2 to each of two. Being shaken costs 2 on attacks, saves and checks, whatever the number of causes.",
      ruling:
        "These base rules are second-hand, from a game derived from True20. A save that is typed in is a total, with Iron Will (+2) and Lucky (Charisma) already in it.",
    },
    {
      title: "Second Chance and Great Resolve",
      home: "applied",
      text: "After a failure, Second Chance rolls again against the hazard that it names and keeps the better die. Great Resolve spends Conviction to count the die of a Will save as 20, though not a natural one.",
      ruling: "Both are offered once the roll has failed, and only to a character who can use them.",
    },
    {
      title: "Who can act",
      home: "applied",
      text: "Whoever is fleeing, frozen, stunned, catatonic, unconscious or possessed cannot lead a ritual, aid, shout, use a power or investigate. A ritual or a ward that they were keeping up ends.",
      ruling: "A lost turn lasts until the clock has moved on a round.",
    },
    {
      title: "Fatigue",
      home: "applied",
      text: "Winded, fatigued and exhausted lower Strength and Dexterity by 1, 2 and 3, and one level more is unconsciousness. Each hour of rest brings a Constitution check to shed a level.",
      ruling:
        "The effects are second-hand. The Difficulty of 10 is unverified, and is a house rule that you can change.",
    },
    {
      title: "Debilitated abilities",
      home: "applied",
      text: "An ability is debilitated at −6. For Constitution the character is dying, for Strength or Dexterity helpless, and for the others unconscious.",
      ruling: "Second-hand. A dying character is out of play until the Narrator sets their status back.",
    },
  ],
};
