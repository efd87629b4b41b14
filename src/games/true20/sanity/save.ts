import { type Character, capitalised, defineEvent, listed, type Modifier } from "../../../engine/index.js";
import { checkUpkeep } from "../../common/acting.js";
import { recheck } from "../../common/scores.js";
import { hero } from "../hero/hero.js";
import { rollOnce, type Trial, undergo } from "../hero/retries.js";
import { dropOut } from "../status.js";
import { sanityLines } from "./bonus.js";
import { type Condition, FEAR_BOXES, type Kind, type Mark, TERROR_BOXES } from "./boxes.js";
import { offerBravery } from "./brave.js";
import type { Situation } from "./charts.js";
import { commandingVoices } from "./commanding-voice.js";
import { countFailures, disorderOnOne, fateIntervenes, sanityBasis, sanityInUse } from "./house-rules.js";
import { setTrack, tickBox } from "./recovery.js";
import { situationModifiers, situationSeen } from "./situations.js";
import { menaceOf } from "./threats.js";
import {
  INSANE,
  isMarked,
  mind,
  rolledOne,
  SANITY,
  sanityFailed,
  sanityTested,
  trackPenalties,
  trauma,
} from "./track.js";

export interface SanityTerms extends Pick<Trial, "ifFailed" | "modifiers"> {
  readonly kind: Kind;
  /** The final number. `difficultyOfLevel` gives it for a creature. */
  readonly difficulty: number;
  /** What is faced: "the ghoul". */
  readonly cause?: string;
  readonly situation?: readonly Situation[];
  /** Adds the company, light and wounds that the app can see. */
  readonly seen?: boolean;
}

// The degrees of a failure: 1 is spared by fate, and 2 to 5 are short by 1, 5, 10 and 15 or more.
const SPARED = 1;
const SLIGHT = 2;
const WORST = 5;

export const suffered = defineEvent<{ kind: Kind; conditions: readonly string[] }>({
  id: "true20.sanityLost",
  topic: SANITY,
  tone: "harm",
  say: ({ conditions }, name) => `${name} is ${listed(conditions)}.`,
  felt: ({ kind }, name) => `${capitalised(kind)} takes hold of ${name}.`,
});

type SanityTrial = Trial & Required<Pick<Trial, "modifiers" | "grade">>;

export function trialOf(character: Character, terms: SanityTerms, standIn?: Modifier): SanityTrial {
  const { kind, difficulty, cause, situation = [], seen, modifiers = [], ifFailed } = terms;
  const { campaign } = character;
  return {
    label: "Sanity",
    against: cause ? `${capitalised(kind)} (${cause})` : capitalised(kind),
    difficulty,
    modifiers: [
      ...sanityLines(character, standIn),
      ...trackPenalties(character, kind),
      ...situationModifiers(character, situation, seen ? situationSeen(character) : []),
      ...modifiers,
    ],
    hazards: ["sanity", kind, ...(campaign.houseRule(sanityBasis) === "will" ? ["will"] : [])],
    heedsOnes: campaign.houseRule(disorderOnOne),
    ifFailed,
    grade(shortBy, natural) {
      if (shortBy <= 0) return 0;
      if (character.get(hero).minion) return WORST;
      if (natural === 20 && campaign.houseRule(fateIntervenes)) return SPARED;
      return Math.min(WORST, SLIGHT + Math.floor(shortBy / 5));
    },
    stakes: (degree) => ({ text: `As it stands: ${conditionFor(character, kind, degree)}.`, topic: SANITY }),
    others: () =>
      commandingVoices(character, (charisma) =>
        rollOnce(character, { ...trialOf(character, terms, charisma), label: "Sanity (Commanding Voice)" }),
      ),
  };
}

function firstFree(character: Character, boxes: readonly Mark[]): Mark {
  return boxes.find((box) => !isMarked(character, box)) ?? "insane";
}

/** The box that a failure lands on, after overflow. Undefined if it only adds to startled or scared. */
function boxFor(character: Character, kind: Kind, degree: number): Mark | undefined {
  if (degree === SPARED) return undefined;
  if (kind === "fear" && isMarked(character, "terrified")) return firstFree(character, TERROR_BOXES);
  if (degree === SLIGHT) return undefined;
  return firstFree(character, (kind === "fear" ? FEAR_BOXES : TERROR_BOXES).slice(degree - SLIGHT - 1));
}

export function conditionFor(character: Character, kind: Kind, degree: number): Condition {
  return boxFor(character, kind, degree) ?? (kind === "fear" ? "startled" : "scared");
}

/** Terror brings the Fear that lies above it on the track. */
const ANGUISH: Partial<Record<Mark, Mark>> = {
  confused: "spooked",
  unhinged: "frightened",
  psychotic: "terrified",
};

function suffer(character: Character, { kind, difficulty, cause }: SanityTerms, degree: number): void {
  const { startled, scared, failures } = character.get(mind);
  const box = boxFor(character, kind, degree);
  if (box) {
    const anguish = ANGUISH[box];
    const conditions = anguish && !isMarked(character, anguish) ? [box, anguish] : [box];
    for (const mark of conditions) tickBox(character, mark);
    character.record(suffered, { kind, conditions });
  } else {
    setTrack(character, { startled: startled + 1, scared: scared + Number(kind === "terror") });
    character.record(suffered, {
      kind,
      conditions: kind === "terror" ? ["scared", "startled"] : ["startled"],
    });
  }
  if (character.campaign.houseRule(countFailures)) setTrack(character, { failures: failures + 1 });
  if (box === "insane") dropOut(character, INSANE);
  if (box === "unhinged" || box === "psychotic") {
    character.set(trauma, { event: cause ? { difficulty, cause } : { difficulty } });
    recheck(character);
  }
}

export function hasTrack(character: Character): boolean {
  return character.campaign.houseRule(sanityInUse) && !menaceOf(character);
}

export function makesSanitySaves(character: Character): boolean {
  return character.inPlay && hasTrack(character);
}

/** Rolls the save and marks the track. Returns whether it passed; one who makes no Sanity saves passes unrolled. */
export function sanitySave(character: Character, terms: SanityTerms): boolean {
  if (!makesSanitySaves(character)) return true;
  character.campaign.announce(sanityTested, character);
  const { degree, naturalOne } = undergo(character, trialOf(character, terms));
  if (degree > 0) suffer(character, terms, degree);
  if (character.inPlay && naturalOne) {
    character.campaign.announce(rolledOne, character, { difficulty: terms.difficulty, cause: terms.cause });
  }
  if (character.inPlay && degree > 0 && !terms.ifFailed) offerBravery(character);
  if (degree > 0) {
    character.campaign.announce(sanityFailed, character);
    checkUpkeep(character);
  }
  return degree <= 0;
}
