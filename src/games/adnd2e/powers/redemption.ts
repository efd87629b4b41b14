import {
  type Action,
  type Character,
  characterAction,
  counted,
  defineEvent,
  flag,
  type HouseRule,
  loosely,
  number,
  optional,
  refuse,
  type StoredKind,
  text,
  titleOf,
} from "../../../engine/index.js";
import { needsAtMost } from "../../common/roll-under.js";
import { recheck } from "../../common/scores.js";
import { shedChange } from "./changes/gain.js";
import { descent, failedChecks, POWERS, stepOf } from "./descent.js";
import { fall, rollsOver } from "./fall.js";
import { amends, newestSin, sinned } from "./sins.js";
import { BEAST, MONSTER, type StepName } from "./steps.js";

export const failedRepentanceCorrupts: HouseRule<boolean> = {
  id: "failedRepentanceCorrupts",
  field: flag({
    label: "A failed repentance is a failed powers check",
    help: "Otherwise it costs only the deeds, which start over.",
  }),
};

const rose = defineEvent<{ step: StepName; by: string }>({
  id: "powers.rose",
  topic: POWERS,
  tone: "relief",
  say: ({ step, by }, name) => `Through ${by}, ${name} climbs a step: ${titleOf(step)}.`,
  felt: (_, name) => `A weight lifts from ${name}.`,
});

/** Undoes the newest failure. Alignment, and a character lost to the player, stay as they are. */
function rise(character: Character, by: string): void {
  shedChange(character);
  character.set(descent, { failed: failedChecks(character) - 1 });
  character.set(sinned, { sins: character.get(sinned).sins.slice(0, -1) });
  character.set(amends, { deeds: 0 });
  character.record(rose, { step: stepOf(character), by });
  recheck(character);
}

function beyondGrace(character: Character): string | undefined {
  const failed = failedChecks(character);
  if (!failed) return `${character.name} has no failed powers check to undo.`;
  if (failed >= BEAST) return `${character.name} has fallen too far. Only a wish or a god can help now.`;
  return undefined;
}

export function whyNotRepent(character: Character): string | undefined {
  const hopeless = newestSin(character).chance === 100;
  return (
    beyondGrace(character) ?? (hopeless ? "A sin with no chance of passing cannot be repented." : undefined)
  );
}

export function whyNotAtone(character: Character): string | undefined {
  const barred = beyondGrace(character);
  if (barred) return barred;
  if (!newestSin(character).unholy)
    return "Atonement undoes only an unholy act, and the newest sin was not one.";
  return character.get(amends).atonementFailed ? "Atonement has already failed for this sin." : undefined;
}

const deedDone = defineEvent<{ deed?: string; quest: boolean; done: number; needed: number }>({
  id: "powers.deed",
  topic: POWERS,
  say: ({ deed, quest, done, needed }, name) =>
    `${name} ${quest ? "completes a quest" : "chooses rightly"}${deed ? `: ${deed}` : ""} (${done} of ${counted(needed, "deed")}).`,
  felt: (_, name) => `${name} chooses rightly.`,
});

const unforgiven = defineEvent<{ way: "repentance" | "atonement" }>({
  id: "powers.unforgiven",
  topic: POWERS,
  tone: "harm",
  say: ({ way }, name) =>
    way === "repentance"
      ? `${name}'s repentance is not enough. The deeds start over.`
      : `The atonement does nothing for ${name}, and no other will for this sin.`,
  felt: (_, name) => `The weight on ${name} does not lift.`,
});

function repent(character: Character, worth: number, deed: string | undefined, quest: boolean): void {
  const reason = whyNotRepent(character);
  if (reason) refuse(reason);
  const sin = newestSin(character);
  const done = Math.min(sin.chance, character.get(amends).deeds + worth);
  character.set(amends, { deeds: done % sin.chance });
  character.record(deedDone, { deed, quest, done, needed: sin.chance });
  if (done < sin.chance) return;
  if (rollsOver(character, sin.chance, "Repentance")) {
    character.set(amends, { atonementFailed: false });
    rise(character, "repentance");
    return;
  }
  character.record(unforgiven, { way: "repentance" });
  if (character.campaign.houseRule(failedRepentanceCorrupts)) fall(character, sin);
}

/** By Constitution, from 1. It is certain from 18. */
const RESURRECTION_SURVIVAL = [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98];

function survivalOf(character: Character): number {
  const { abilities } = character.campaign.rulebook.game;
  const con = abilities.current(character, "con");
  if (con === null)
    refuse(`${character.name} has no Constitution. Give the chance of surviving resurrection.`);
  const score = abilities.scale === "modifier" ? 10 + 2 * con : con;
  return RESURRECTION_SURVIVAL[Math.max(1, score) - 1] ?? 100;
}

function miracle(id: string, label: string, by: string): Action {
  return characterAction({
    id,
    label,
    help: `Through ${by}, undoes one step, and never more.`,
    group: "Redemption",
    evenOutOfPlay: true,
    inputs: { override: flag({ label: "Allow it even past Monster", rare: true }) },
    rule(character, { override }) {
      const failed = failedChecks(character);
      if (!failed) refuse(`${character.name} has no failed powers check to undo.`);
      if (failed > MONSTER && !override) {
        refuse(
          `${character.name} has shed all humanity. Not even ${by} reaches so far, unless you allow it.`,
        );
      }
      rise(character, by);
    },
  });
}

export const redemptionActions = [
  characterAction({
    id: "powers.repent",
    label: "A deed of repentance",
    help: "The character meets the old temptation and chooses rightly. The last deed brings the roll.",
    group: "Redemption",
    // Its count of deeds would tell a player of a fall that is not yet revealed.
    secret: true,
    inputs: { deed: optional(text({ label: "The deed" })) },
    rule: (character, { deed }) => repent(character, 1, deed, false),
  }),
  characterAction({
    id: "powers.quest",
    label: "An epic quest",
    help: "Righting an ancient wrong stands in for deeds of repentance.",
    group: "Redemption",
    inputs: {
      quest: optional(text({ label: "The quest" })),
      worth: optional(
        number({ label: "Worth in deeds", help: "All that remain, if left out.", min: 1, max: 100 }),
      ),
    },
    rule: (character, { quest, worth = 100 }) => repent(character, worth, quest, true),
  }),
  characterAction({
    id: "powers.atone",
    label: "Atonement",
    help: "A priest of the offended god casts atonement, and the sinner rolls to survive as for resurrection.",
    group: "Redemption",
    inputs: {
      deity: optional(text({ label: "The priest's god", help: "The offended one, if left out." })),
      survival: optional(
        number({
          label: "Resurrection survival (%)",
          help: "From Constitution, if left out.",
          min: 1,
          max: 100,
          rare: true,
        }),
      ),
    },
    rule(character, { deity, survival }) {
      const reason = whyNotAtone(character);
      if (reason) refuse(reason);
      const offended = newestSin(character).deity;
      if (deity && offended && loosely(deity) !== loosely(offended)) {
        refuse(`Only a priest of ${offended} can grant this atonement.`);
      }
      const most = survival ?? survivalOf(character);
      const survives = character.check({
        label: "Resurrection survival",
        sides: 100,
        difficulty: most,
        needs: needsAtMost(most, []),
        passes: (face) => face <= most,
      });
      if (survives) rise(character, "atonement");
      else {
        character.set(amends, { atonementFailed: true });
        character.record(unforgiven, { way: "atonement" });
      }
    },
  }),
  miracle("powers.wish", "A wish", "a wish"),
  miracle("powers.blessing", "Divine aid", "a god's blessing"),
];

export const redemptionKinds: readonly StoredKind[] = [rose, deedDone, unforgiven];
