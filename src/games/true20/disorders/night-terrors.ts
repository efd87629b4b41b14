import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  HOUR,
  type StoredKind,
} from "../../../engine/index.js";
import { savingThrow } from "../hero/checks.js";
import { loseSleep, sleepless } from "../hero/fatigue.js";
import { type Affliction, afflictionsOf, DISORDER_TOPIC, type Disorder } from "./afflictions.js";

const A_FULL_NIGHT = 8 * HOUR;
const TOO_SHAKEN_TO_SLEEP = 8 * HOUR;

const night = defineEvent<{ what: "screams" | "sleeps" | "doses" }>({
  id: "true20.night",
  depicts: true,
  topic: DISORDER_TOPIC,
  say: ({ what }, name) =>
    ({
      screams: `${name} wakes screaming, and will not sleep again for 8 hours.`,
      sleeps: `${name} has a full night's sleep at last.`,
      doses: `${name} takes something to sleep. It may become a habit.`,
    })[what],
  felt: ({ what }, name) => (what === "screams" ? `${name} wakes screaming.` : `${name} finds some rest.`),
});

/** Until the character next wakes. */
export const sedated = characterTimer({ id: "true20.sedated", topic: DISORDER_TOPIC, phase: "ends" });

function difficultyOf({ stacks }: Affliction): number {
  return 8 + 2 * stacks;
}

/** The part of a rest that came after the character could sleep again. */
function timeAsleep(character: Character, rested: number): number {
  const left = character.timer(sleepless, null)?.left;
  return left ? Math.min(rested, DAY - left - TOO_SHAKEN_TO_SLEEP) : rested;
}

function staysAsleep(character: Character, affliction: Affliction): boolean {
  const terms = { difficulty: difficultyOf(affliction), against: "night terrors", hazard: "night-terrors" };
  return savingThrow(character, "will", { ...terms, topic: DISORDER_TOPIC });
}

export function terrorsAhead(character: Character): string[] {
  if (character.timer(sedated, null)) return [];
  return afflictionsOf(character, "night-terrors").map(
    (each) => `Will ${difficultyOf(each)}, or night terrors`,
  );
}

export function sleepThroughTerrors(character: Character, rested: number): void {
  const [affliction] = afflictionsOf(character, "night-terrors");
  const slept = timeAsleep(character, rested);
  if (slept <= 0) return;
  const isDreaming = affliction && !character.timer(sedated, null);
  character.stop(sedated);
  if (isDreaming && !staysAsleep(character, affliction)) {
    character.record(night, { what: "screams" });
    loseSleep(character);
  } else if (slept >= A_FULL_NIGHT && character.timer(sleepless, null)) {
    character.stop(sleepless);
    character.record(night, { what: "sleeps" });
  }
}

export const nightTerrors: Disorder = {
  title: "Night terrors",
  rule: "Each sleep takes a Will save of 10, and 2 more for each further instance. On a failure the character wakes screaming, cannot sleep for 8 hours, and is fatigued for 24 or until a full 8 hours' sleep. Drugs can bring rest, at the risk of an addiction.",
  ruling:
    "The save is rolled at the end of a rest. A drugged sleep needs none, and whether it becomes a habit is for the Narrator to say.",
  describe: (affliction, character) =>
    character.timer(sedated, null)
      ? "Drugged: the next sleep needs no save. It may lead to an addiction."
      : `Each sleep takes a Will save of ${difficultyOf(affliction)}, or they wake screaming and are fatigued for a day.`,
  relief: {
    label: "Takes a sedative",
    barred: (character) =>
      character.timer(sedated, null) !== undefined && `${character.name} has already taken one.`,
    rule(character) {
      character.start(sedated, null, null);
      character.record(night, { what: "doses" });
    },
  },
};

export const nightTerrorsKinds: readonly StoredKind[] = [night, sedated];
