import {
  type Character,
  characterEntry,
  choice,
  defineEvent,
  definePart,
  flag,
  group,
  type HouseRule,
  list,
  type Mechanic,
  type Note,
  notes,
  OWN_SHEET,
  optional,
  text,
} from "../../../engine/index.js";
import { aligned } from "../../common/alignment.js";
import { houseRulesChanged } from "../../common/house-rules.js";
import { divineBars } from "../spells.js";
import { innateTaintOf, levelChanged, TAINT, taintLevelOf, worstLevelOf } from "./taint.js";
import { LEVELS, LOST, MODERATE, SEVERE, type TaintTrack, TRACKS } from "./thresholds.js";

const distantGods: HouseRule<boolean> = {
  id: "eberronClerics",
  field: flag({
    label: "The gods are distant, as in Eberron",
    help: "Clerics keep their powers, however tainted.",
  }),
};

interface TaintFeat {
  readonly name: string;
  readonly track: TaintTrack;
  readonly level: "mild" | "moderate" | "severe";
}

interface Standing {
  calling: "none" | "paladin" | "good-cleric";
  /** `atoned` is lost still, until the taint is low enough too. */
  classPowers: "held" | "lost" | "atoned";
  taintFeats: readonly TaintFeat[];
}

const standing = definePart<Standing>({
  id: "d20.standing",
  topic: OWN_SHEET,
  initial: { calling: "none", classPowers: "held", taintFeats: [] },
});

const judged = defineEvent<{ restored: boolean }>({
  id: "d20.standing.judged",
  topic: OWN_SHEET,
  say: ({ restored }, name) => `${name} ${restored ? "regains" : "loses"} all spells and class abilities.`,
});

const forgiven = defineEvent({
  id: "d20.standing.atoned",
  topic: OWN_SHEET,
  tone: "relief",
  say: (_, name) => `${name} has atoned.`,
});

function isWatchedCleric(character: Character): boolean {
  return character.get(standing).calling === "good-cleric" && !character.campaign.houseRule(distantGods);
}

function isUnworthy(character: Character): boolean {
  if (character.get(standing).calling === "paladin") return worstLevelOf(character) >= MODERATE;
  return isWatchedCleric(character) && worstLevelOf(character) >= SEVERE;
}

function judge(character: Character): void {
  const { classPowers } = character.get(standing);
  const unworthy = isUnworthy(character);
  if (classPowers !== (unworthy ? "held" : "atoned")) return;
  character.set(standing, { classPowers: unworthy ? "lost" : "held" });
  character.record(judged, { restored: !unworthy });
}

/** A god who turns out to be distant never took a cleric's powers, and one who draws near takes them at once. */
function judgeAfresh(character: Character, changed: readonly string[]): void {
  if (!changed.includes(distantGods.id) || character.get(standing).calling !== "good-cleric") return;
  if (mustAtone(character) && !isWatchedCleric(character)) character.set(standing, { classPowers: "atoned" });
  judge(character);
}

/** Their spells are divine, where nothing says otherwise. */
export function hasCalling(character: Character): boolean {
  return character.get(standing).calling !== "none";
}

function lostPowers({ name }: Character, { classPowers }: Standing): string[] {
  return classPowers === "held" ? [] : [`${name} has lost their class powers, and has no divine spells.`];
}

/** Corrects their taint. Powers that were lost to a mistyped number need no atonement. */
export function withPardon(character: Character, correct: () => void): void {
  const wasUnworthy = isUnworthy(character);
  correct();
  if (wasUnworthy && !isUnworthy(character) && mustAtone(character))
    character.set(standing, { classPowers: "held" });
}

export function mustAtone(character: Character): boolean {
  return character.get(standing).classPowers === "lost";
}

export function atone(character: Character): void {
  if (!mustAtone(character)) return;
  character.set(standing, { classPowers: "atoned" });
  character.record(forgiven, null);
  judge(character);
}

function works(character: Character, { track, level }: TaintFeat): boolean {
  return taintLevelOf(character, track) >= LEVELS.indexOf(level);
}

function evilNotes(character: Character): Note[] {
  const level = worstLevelOf(character);
  if (level < MODERATE || level === LOST) return [];
  const { alignment } = character.get(aligned);
  const drift = level === SEVERE ? "E" : alignment.endsWith("G") ? "N" : alignment.slice(-1);
  const likely = `${alignment[0]}${drift}`.replace("NN", "N");
  const advice =
    level === SEVERE
      ? "The severely tainted are usually evil."
      : "The moderately tainted are neutral at best.";
  const step = { do: "character.edit", who: character.name, alignment: likely };
  return [
    {
      title: "Detects as evil",
      text: `${advice} Any change of alignment is the GM's call.`,
      topic: TAINT,
      buttons: likely === alignment ? [] : [{ label: `Turn ${drift === "E" ? "evil" : "neutral"}`, step }],
    },
  ];
}

function callingNotes(character: Character): Note[] {
  const { calling, classPowers } = character.get(standing);
  if (classPowers !== "held") {
    const [cannot, atMost] =
      calling === "paladin" ? [", and no more paladin levels", "mild"] : ["", "moderate"];
    const needs = `${classPowers === "lost" ? "an atonement, and " : ""}taint no worse than ${atMost}`;
    return [
      {
        title: "Powers lost",
        gist: "no spells or class abilities",
        text: `No spells or class abilities${cannot}. Needs ${needs}.`,
        topic: OWN_SHEET,
      },
    ];
  }
  if (!isWatchedCleric(character) || worstLevelOf(character) < MODERATE) return [];
  return [
    {
      title: "Divine warnings",
      text: "The deity is displeased. Severe taint will cost all spells.",
      topic: TAINT,
    },
  ];
}

function featNotes(character: Character): Note[] {
  return character.get(standing).taintFeats.map((feat) => ({
    title: works(character, feat) ? feat.name : `${feat.name} (dormant)`,
    text: `This feat works with ${feat.level} ${feat.track} or worse.`,
    topic: TAINT,
  }));
}

const entry = characterEntry({
  fields: {
    calling: optional(
      choice({
        label: "Holy calling",
        options: ["none", "paladin", { id: "good-cleric", label: "Cleric of a good deity" }],
      }),
    ),
    classPowers: optional(
      choice({
        label: "Class powers",
        options: ["held", "lost", { id: "atoned", label: "Lost, but atoned for" }],
        rare: true,
      }),
    ),
    taintFeats: list(
      { label: "Feats that need taint", most: 20, rare: true },
      group(
        { label: "Feat" },
        {
          name: text({ label: "Name" }),
          track: choice({ label: "Needs", options: TRACKS }),
          level: choice({ label: "At least", options: ["mild", "moderate", "severe"], initial: "mild" }),
        },
      ),
    ),
  },
  read: (character) => character.get(standing),
  write(character, given) {
    character.set(standing, given);
    if (!given.classPowers) judge(character);
  },
});

export const holyStanding: Mechanic = {
  id: "d20.standing",
  title: "Taint, faith and feats",
  kinds: [standing, judged, forgiven],
  houseRules: [distantGods],
  characterEntry: entry,
  listeners: [
    levelChanged.listen(judge),
    houseRulesChanged.listen(judgeAfresh),
    divineBars.listen((caster) => lostPowers(caster, caster.get(standing))),
    notes.listen((character) => [
      ...callingNotes(character),
      ...evilNotes(character),
      ...featNotes(character),
    ]),
  ],
  sheet: {
    detectsAsEvil: (character) =>
      worstLevelOf(character) >= MODERATE ||
      innateTaintOf(character) !== undefined ||
      character.get(aligned).alignment.endsWith("E"),
    classPowers: (character) => character.get(standing).classPowers === "held",
    taintFeats: (character) =>
      character.get(standing).taintFeats.flatMap((feat) => (works(character, feat) ? [feat.name] : [])),
  },
  reference: [
    {
      title: "Taint and alignment",
      home: "reminded",
      text: "From moderate taint on, detect evil finds a character evil. Such a character is seldom good, and at severe taint is usually evil. The card offers the change, and the GM decides.",
    },
    {
      title: "Paladins and clerics",
      home: "applied",
      text: "A paladin loses all spells and abilities at moderate taint, and cannot gain paladin levels. A good deity's cleric is warned at moderate taint and loses them at severe, except in Eberron, which is a house rule.",
      ruling:
        "The loss comes at once, on either track. Atonement and a lower level are both needed to undo it, in either order.",
    },
    {
      title: "Feats that need taint",
      home: "applied",
      text: "Such a feat works at its level of taint or any worse one. It lies dormant while the taint is lower.",
    },
  ],
};
