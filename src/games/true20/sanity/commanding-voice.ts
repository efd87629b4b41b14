import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  idOf,
  type Modifier,
  OWN_SHEET,
  ROUND,
  type StoredKind,
} from "../../../engine/index.js";
import { canAct } from "../../common/acting.js";
import { canSpendConviction, spendConviction } from "../conviction/points.js";
import { abilityOf } from "../hero/bonuses.js";
import { hero } from "../hero/hero.js";
import type { Outcome, Retry } from "../hero/retries.js";
import { companionsOf } from "./situations.js";

const usedToday = characterTimer<{ uses: number }>({
  id: "true20.voiceUsed",
  topic: OWN_SHEET,
  phase: "ends",
});

/** One shout reaches several who fail in the same round. */
const shouting = characterTimer<{ reached: number }>({
  id: "true20.shouting",
  topic: OWN_SHEET,
  phase: "ends",
});

const shouted = defineEvent<{ subject: string }>({
  id: "true20.commandingVoice",
  topic: OWN_SHEET,
  say: ({ subject }, name) => `${name}'s Commanding Voice reaches ${subject}.`,
});

export function hasCommandingVoice(character: Character): boolean {
  return character.get(hero).feats.some(({ id, of = "" }) => [id, idOf(of)].includes("commanding-voice"));
}

/** Inspire is an expert's feat, so whoever has it counts as an expert of level 1 at least. */
function expertLevel(speaker: Character): number {
  return Math.max(1, speaker.get(hero).expertLevel);
}

export function voiceUsesLeft(speaker: Character): number {
  return Math.max(0, expertLevel(speaker) - (speaker.timers(usedToday)[0]?.data.uses ?? 0));
}

function stillCarries(speaker: Character): boolean {
  const [shout] = speaker.timers(shouting);
  return shout !== undefined && shout.data.reached < Math.floor(expertLevel(speaker) / 2);
}

/** A shout is a standard action, so there is one to a round. */
function canShout(speaker: Character): boolean {
  return (
    hasCommandingVoice(speaker) &&
    canAct(speaker) &&
    (!speaker.timers(shouting).length || stillCarries(speaker))
  );
}

function costsConviction(speaker: Character): boolean {
  return !stillCarries(speaker) && !voiceUsesLeft(speaker);
}

function shoutAt(speaker: Character, subject: Character): void {
  const reached = stillCarries(speaker) ? (speaker.timers(shouting)[0]?.data.reached ?? 0) : 0;
  if (costsConviction(speaker)) spendConviction(speaker, "Commanding Voice");
  else if (!reached) {
    const [today] = speaker.timers(usedToday);
    speaker.stop(usedToday);
    speaker.start(usedToday, { uses: (today?.data.uses ?? 0) + 1 }, today?.left ?? DAY);
  }
  speaker.stop(shouting);
  speaker.start(shouting, { reached: reached + 1 }, ROUND);
  speaker.record(shouted, { subject: subject.name });
}

/** One offer for each companion who can shout. The new roll stands, better or worse. */
export function commandingVoices(subject: Character, reroll: (charisma: Modifier) => Outcome): Retry[] {
  return companionsOf(subject)
    .filter(canShout)
    .filter((speaker) => !costsConviction(speaker) || canSpendConviction(speaker))
    .map((speaker) => {
      const value = abilityOf(speaker, "cha") ?? 0;
      const price = costsConviction(speaker) ? ` It costs ${speaker.name} a point of Conviction.` : "";
      return {
        id: `commanding-voice-${speaker.id}`,
        kind: "commanding-voice",
        label: `${speaker.name}'s Commanding Voice`,
        help: `Roll again with ${speaker.name}'s Charisma. The new roll stands.${price}`,
        take() {
          shoutAt(speaker, subject);
          return reroll({ source: `${speaker.name}'s Charisma`, value });
        },
      };
    });
}

export const commandingVoiceKinds: readonly StoredKind[] = [usedToday, shouting, shouted];
