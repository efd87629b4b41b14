import {
  BadInput,
  type Character,
  characterAction,
  choice,
  defineEvent,
  definePart,
  flag,
  number,
  optional,
  refuse,
  type StoredKind,
  text,
  titleOf,
  unlessLeftOut,
} from "../../../engine/index.js";
import { aligned } from "../../common/alignment.js";
import { actNamed, actsOf, chanceField, unholyField } from "./acts.js";
import { failedChecks, POWERS, standOn, stepOf } from "./descent.js";
import { fall, NPC, rollsOver } from "./fall.js";
import { ROADS, type Road } from "./roads.js";
import { type Sin, UNTOLD_SIN } from "./sins.js";
import { DARKLORD, type StepName } from "./steps.js";

const tempted = defineEvent<Sin>({
  id: "powers.tempted",
  topic: POWERS,
  say: ({ act, chance, unholy, deity, road }, name) => {
    const offence = unholy ? `unholy${deity ? ` to ${deity}` : ""}` : undefined;
    const details = [`${chance}%`, offence, road?.replace("-", " ")].filter(Boolean).join(", ");
    return `The dark powers weigh ${name}'s act${act ? `: ${act}` : ""} (${details}).`;
  },
});

const purityLost = defineEvent({
  id: "powers.purity-lost",
  topic: POWERS,
  say: (_, name) => `${name} has been tested, and is no longer Pure, but Clean.`,
});

/** Purity is for those who have never had to make a check, and Clean alone does not tell whether they have. */
const tested = definePart({ id: "powers.tested", topic: POWERS, initial: { tested: false } });

/** Some base games take a nonplayer character out of play, but the dark powers do not lose interest. */
function isOnTheStair(character: Character): boolean {
  return character.inPlay || character.status === NPC.id;
}

function assertOnTheStair(character: Character): void {
  if (!isOnTheStair(character)) refuse(`${character.name} is out of play.`);
}

export const powersCheck = characterAction({
  id: "powers.check",
  label: "Powers check",
  help: "Rolls percentile dice for an evil act. At or under the chance, the dark powers answer.",
  group: "Powers check",
  secret: true,
  evenOutOfPlay: true,
  inputs: {
    act: optional(
      text({
        label: "The act",
        help: "One from your list brings its own chance.",
        suggestions: (campaign) => actsOf(campaign).map(({ act }) => act),
      }),
    ),
    chance: optional(chanceField),
    unholy: unlessLeftOut(unholyField),
    deity: optional(text({ label: "Offended god" })),
    road: optional(choice({ label: "Road to corruption", options: ROADS, rare: true })),
  },
  rule(character, { act, chance: given, unholy, deity, road }) {
    const listed = act ? actNamed(character.campaign, act) : undefined;
    const chance = given ?? listed?.chance;
    if (!chance) throw new BadInput("Give the chance to fail, or an act from your list.", ["chance"]);
    assertOnTheStair(character);
    const sin = { act, chance, unholy: Boolean(deity || (unholy ?? listed?.unholy)), deity, road };
    character.record(tempted, sin);
    character.revise(tested, () => ({ tested: true }));
    if (!rollsOver(character, chance, "Powers check")) fall(character, sin);
    else if (stepOf(character) === "pure") {
      standOn(character, "clean");
      character.record(purityLost, null);
    }
  },
});

const dragged = defineEvent<{ road: Road; cause?: string }>({
  id: "powers.dragged",
  topic: POWERS,
  say: ({ road, cause }, name) =>
    `${name} is dragged down with no check (${road.replace("-", " ")})${cause ? `: ${cause}` : ""}.`,
});

const reckoning = number({
  label: "Counts as a check of (%)",
  help: "It sets the deeds and the roll needed to repent.",
  min: 1,
  max: 100,
  initial: UNTOLD_SIN.chance,
});

export const afflict = characterAction({
  id: "powers.afflict",
  label: "Drag down with no check",
  help: "A bite, a curse or a pact can corrupt a character who has done no wrong.",
  group: "Powers check",
  secret: true,
  evenOutOfPlay: true,
  inputs: {
    road: choice({ label: "Road to corruption", options: ROADS, initial: "preying" }),
    cause: optional(text({ label: "What happened" })),
    falls: number({ label: "Steps", min: 1, max: DARKLORD, initial: 1 }),
    chance: reckoning,
  },
  rule(character, { road, cause, falls, chance }) {
    assertOnTheStair(character);
    const room = DARKLORD - failedChecks(character);
    if (!room) refuse(`${character.name} is a Darklord, and has no further to fall.`);
    character.record(dragged, { road, cause });
    for (let taken = 0; taken < Math.min(falls, room) && isOnTheStair(character); taken++) {
      fall(character, { act: cause, chance, unholy: false, road });
    }
  },
});

const arrived = defineEvent<{ step: StepName }>({
  id: "powers.arrived",
  topic: POWERS,
  say: ({ step }, name) => `${name} comes through the Mists, ${titleOf(step)}.`,
});

export const arrive = characterAction({
  id: "powers.arrive",
  label: "Arrive through the Mists",
  help: "Sets a newcomer's first step: Pure for a paladin, Unclean for the evil, and otherwise Clean.",
  group: "Fate",
  secret: true,
  inputs: {
    paladin: flag({ label: "Is a paladin" }),
    chance: { ...reckoning, label: "An evil past counts as a check of (%)" },
    change: flag({ label: "An evil past brings a change" }),
  },
  rule(character, { paladin, chance, change }) {
    if (!["pure", "clean"].includes(stepOf(character))) refuse(`The Mists already know ${character.name}.`);
    const evil = character.get(aligned).alignment.endsWith("E");
    const isPure = paladin && (stepOf(character) === "pure" || !character.get(tested).tested);
    const step = evil ? "unclean" : isPure ? "pure" : "clean";
    character.record(arrived, { step });
    if (evil)
      fall(character, { act: "An evil life before the Mists", chance, unholy: false }, { changes: change });
    else standOn(character, step);
  },
});

export const checkKinds: readonly StoredKind[] = [tempted, purityLost, dragged, arrived, tested];
