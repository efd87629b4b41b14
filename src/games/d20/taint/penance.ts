import {
  type Action,
  type Character,
  characterAction,
  characterTimer,
  counted,
  DAY,
  defineEvent,
  flag,
  type Mechanic,
  type Note,
  notes,
  number,
  OWN_SHEET,
  refuse,
  WEEK,
} from "../../../engine/index.js";
import { entered, left } from "../../common/travel.js";
import { encounterBegan } from "../encounter/encounter.js";
import { atonementLiftsSymptoms, cleanse, cleansingKinds, lowered, lowerTo } from "./cleansing.js";
import { taintOf } from "./places.js";
import { isSusceptible, pointsOf, taintLevelOf } from "./taint.js";
import { nameOf, type TaintTrack } from "./thresholds.js";

const PENANCES = {
  deed: { title: "A good deed", track: "depravity", every: WEEK, unit: "week", doing: "a ritual good deed" },
  spring: {
    title: "The sacred spring",
    track: "corruption",
    every: DAY,
    unit: "day",
    doing: "a stay at a sacred spring",
  },
} as const;

type Penance = keyof typeof PENANCES;

const marked = defineEvent<{ penance: Penance; how: "begins" | "completes" | "breaks off" }>({
  id: "d20.penance.marked",
  topic: OWN_SHEET,
  say: ({ penance, how }, name) => `${name} ${how} ${PENANCES[penance].doing}.`,
});

const underWay = characterTimer<{ penance: Penance; times: number }>({
  id: "d20.penance",
  topic: OWN_SHEET,
  phase: "recovery",
  upcoming: ({ name }, { penance }) => ({
    text: `${name} ends a ${PENANCES[penance].unit} of ${PENANCES[penance].doing}`,
    unless: "adventure interrupts it",
  }),
  fire(character, { penance, times }) {
    const { title, track, every } = PENANCES[penance];
    lowerTo(character, track, lowered(character, track, 1), title);
    if (times > 1) character.start(underWay, { penance, times: times - 1 }, every);
    else character.record(marked, { penance, how: "completes" });
  },
});

/** The part of a week or day already served counts for nothing. */
function breakOff(character: Character, only?: Penance): void {
  const penance = character.timers(underWay)[0]?.data.penance;
  if (!penance || (only ?? penance) !== penance) return;
  character.stop(underWay);
  character.record(marked, { penance, how: "breaks off" });
}

function refuseIfFruitless(character: Character, track: TaintTrack): void {
  const { name } = character;
  const points = pointsOf(character, track);
  if (!points || !isSusceptible(character, track)) refuse(`${name} has no ${track} that can be removed.`);
  if (lowered(character, track, 1) === points) {
    refuse(`Only a spell can take ${name} out of ${nameOf(taintLevelOf(character, track))} ${track}.`);
  }
}

function undertaking(penance: Penance, label: string, help: string): Action {
  const { track, every, unit } = PENANCES[penance];
  const length = `${unit}s`;
  return characterAction({
    id: `taint.${penance}`,
    label,
    help,
    group: "Cleanse",
    inputs: {
      [length]: number({ label: `How many ${length}`, min: 1, max: 365, initial: 1 }),
      wait: flag({ label: "Let that time pass now", initial: true }),
    },
    rule(character, input) {
      refuseIfFruitless(character, track);
      const times = Number(input[length]);
      breakOff(character);
      character.record(marked, { penance, how: "begins" });
      character.start(underWay, { penance, times }, every);
      if (input.wait) character.campaign.thenWait(times * every);
    },
  });
}

const quest = characterAction({
  id: "taint.quest",
  label: "Complete a holy quest",
  help: "Takes away a point of depravity for each week that the quest took.",
  group: "Cleanse",
  inputs: { weeks: number({ label: "Weeks it took", min: 1, initial: 1 }) },
  rule(character, { weeks }) {
    refuseIfFruitless(character, "depravity");
    lowerTo(character, "depravity", lowered(character, "depravity", weeks), "The quest");
  },
});

const abandon = characterAction({
  id: "taint.abandon",
  label: "Break off a deed or a stay at a spring",
  help: "The week or day in progress is lost.",
  inputs: {},
  rule(character) {
    if (!character.timers(underWay).length) refuse(`${character.name} has nothing to break off.`);
    breakOff(character);
  },
});

function penanceNotes(character: Character): Note[] {
  return character.timers(underWay).map(({ data: { penance, times } }) => ({
    title: PENANCES[penance].title,
    text: `${counted(times, PENANCES[penance].unit)} to go, with no adventuring.`,
    topic: OWN_SHEET,
    buttons: [{ label: "Break off", step: { do: abandon.id, who: character.name } }],
  }));
}

export const cleansing: Mechanic = {
  id: "d20.cleansing",
  title: "Cleansing taint",
  kinds: [marked, underWay, ...cleansingKinds],
  houseRules: [atonementLiftsSymptoms],
  actions: [
    cleanse,
    undertaking(
      "deed",
      "Do a ritual good deed",
      "Kept up daily under a cleric's guidance, it removes 1 depravity a week.",
    ),
    undertaking("spring", "Rest at a sacred spring", "Each day of nothing but rest removes 1 corruption."),
    quest,
    abandon,
  ],
  listeners: [
    encounterBegan.listen((character) => breakOff(character)),
    entered.listen((character, place) => breakOff(character, taintOf(place) ? undefined : "spring")),
    left.listen((character) => breakOff(character, "spring")),
    notes.listen(penanceNotes),
  ],
  reference: [
    {
      title: "Cleansing spells",
      home: "applied",
      text: "Remove curse takes 1 depravity, and remove disease 1 corruption. Restoration takes a point from both tracks for every four caster levels, heal for every three, and greater restoration for each. The subject must be willing and off tainted ground, and each spell helps once in 24 hours.",
      ruling:
        "Inside a level's 24 hours, restoration can leave mild taint, heal mild or moderate, and greater restoration any. Otherwise a cure stops at the level's lowest number. Each track is judged alone. A casting that would remove nothing is refused, and is not used up.",
    },
    {
      title: "Atonement, wish and miracle",
      home: "applied",
      text: "These work however long ago the taint came. Atonement needs a quest and 500 XP from the caster, and takes a chosen number, up to the caster level, from both tracks. Wish and miracle lower both tracks to the top of the level below.",
      ruling:
        "Wish and miracle lift every symptom above the new level. Atonement lifts none, unless the house rule says so.",
    },
    {
      title: "Good deeds, quests and sacred springs",
      home: "applied",
      text: "A deed prescribed by a cleric and repeated daily removes 1 depravity a week. A quest for the deity removes 1 for each week that it took. A day of rest at a sacred spring removes 1 corruption. None of them can leave a level.",
      ruling:
        "An encounter or a tainted place counts as adventuring, and breaks off a deed. Going anywhere breaks off a stay at a spring.",
    },
  ],
};
