import {
  BadInput,
  type Character,
  characterAction,
  choice,
  defineEvent,
  flag,
  type InputOf,
  keysOf,
  number,
  optional,
  refuse,
  type StoredKind,
  text,
  titleOf,
} from "../../../engine/index.js";
import { awaitDailyPoint, maximumConviction } from "../conviction/points.js";
import { ifFailed } from "../hero/actions.js";
import { passToNarrator, returnToPlay } from "../status.js";
import { corruptAct, difficultyOfPower, isWiseEnoughToOvercome, TRANSGRESSIONS, tempt } from "./acts.js";
import { CORRUPTION, corruptionOf, gainCorruption, MAD, soul, withoutCorruption } from "./corruption.js";

function assertCorrupt(character: Character): void {
  if (!corruptionOf(character)) refuse(`${character.name} has no Corruption.`);
}

/** One who has embraced Corruption is the Narrator's, and goes on gaining it. Others out of play are left be. */
function assertCorruptible(character: Character): void {
  if (character.inPlay || character.get(soul).embraced) return;
  refuse(`${character.name} is out of play (${character.status}).`);
}

const tier = choice({
  label: "Transgression",
  initial: "minor",
  options: keysOf(TRANSGRESSIONS).map((id) => {
    const { difficulty, example } = TRANSGRESSIONS[id];
    return { id, label: `${titleOf(id)} (${difficulty})`, help: example };
  }),
});

const actInputs = {
  tier,
  rank: optional(
    number({ label: "Or a power's rank", help: "The Difficulty is 10 and half of it.", min: 0, max: 99 }),
  ),
  difficulty: optional(
    number({ label: "Difficulty", help: "In place of a tier or a rank.", min: 0, max: 99 }),
  ),
  act: optional(text({ label: "What they did", help: "For the journal." })),
  ifFailed,
};

function difficultyOf({ tier, rank, difficulty }: InputOf<typeof actInputs>): number {
  if (rank === undefined) return difficulty ?? TRANSGRESSIONS[tier].difficulty;
  if (difficulty !== undefined)
    throw new BadInput("Give a power's rank or a Difficulty, not both.", ["rank"]);
  return difficultyOfPower(rank);
}

const resolveChanged = defineEvent<{ redeeming: boolean }>({
  id: "true20.redemptionSought",
  topic: CORRUPTION,
  say: ({ redeeming }, name) =>
    `${name} ${redeeming ? "sets out to earn redemption" : "puts redemption aside for now"}.`,
});

const embracedIt = defineEvent({
  id: "true20.corruptionEmbraced",
  topic: CORRUPTION,
  tone: "harm",
  say: (_, name) => `${name} embraces Corruption, and belongs to the Narrator now.`,
});

const madnessLifted = defineEvent({
  id: "true20.madnessLifted",
  topic: CORRUPTION,
  tone: "relief",
  say: (_, name) => `${name} comes back from madness.`,
});

export const corruptionActions = [
  characterAction({
    id: "corruption.act",
    label: "Corrupt act",
    help: "A Charisma save, or a point of Corruption.",
    group: "Corruption",
    evenOutOfPlay: true,
    inputs: actInputs,
    unavailable: withoutCorruption,
    rule(character, input) {
      assertCorruptible(character);
      corruptAct(character, difficultyOf(input), input.act ?? "a corrupt act", { ifFailed: input.ifFailed });
    },
  }),
  characterAction({
    id: "corruption.tempt",
    label: "Tempt",
    help: "A corrupt character who has a chance to follow their vice makes a Will save, or gives in.",
    group: "Corruption",
    inputs: {
      overcome: flag({ label: "Spend Conviction to overcome it", help: "It needs Wisdom of 0 or more." }),
      tier: { ...tier, help: "How grave it is to give in, in a corrupt place or with a corrupt item." },
    },
    unavailable: withoutCorruption,
    rule(character, { overcome, tier }) {
      assertCorrupt(character);
      if (overcome && !isWiseEnoughToOvercome(character)) {
        refuse(`${character.name}'s Wisdom is too low for Conviction to overcome the urge.`);
      }
      tempt(character, overcome, TRANSGRESSIONS[tier].difficulty);
    },
  }),
  characterAction({
    id: "corruption.gain",
    label: "Gain Corruption",
    help: "For an evil so overwhelming that it allows no save.",
    group: "Corruption",
    evenOutOfPlay: true,
    inputs: {
      points: number({ label: "Points", initial: 1, min: 1, max: 10 }),
      cause: text({ label: "For what", initial: "meeting a great evil" }),
    },
    unavailable: withoutCorruption,
    rule(character, { points, cause }) {
      assertCorruptible(character);
      gainCorruption(character, points, cause);
    },
  }),
  characterAction({
    id: "corruption.redeem",
    label: "Seek redemption",
    help: "The daily point of Conviction, and those from virtue, go toward Corruption. Ten remove a point.",
    group: "Corruption",
    inputs: { stop: flag({ label: "Stop for now", help: "What has been paid is kept." }) },
    unavailable: withoutCorruption,
    rule(character, { stop }) {
      const redeeming = !stop;
      assertCorrupt(character);
      if (!maximumConviction(character)) refuse(`${character.name} has no Conviction to give.`);
      if (character.get(soul).redeeming === redeeming) {
        refuse(`${character.name} is ${stop ? "not" : "already"} seeking redemption.`);
      }
      character.set(soul, { redeeming });
      character.record(resolveChanged, { redeeming });
      awaitDailyPoint(character);
    },
  }),
  characterAction({
    id: "corruption.embrace",
    label: "Embrace Corruption",
    help: "The penalties end, and the character becomes the Narrator's.",
    evenOutOfPlay: true,
    inputs: {},
    unavailable: withoutCorruption,
    rule(character) {
      assertCorrupt(character);
      if (character.get(soul).embraced) refuse(`${character.name} has already embraced Corruption.`);
      character.set(soul, { embraced: true, redeeming: false, redemption: 0 });
      passToNarrator(character);
      character.record(embracedIt, null);
    },
  }),
  characterAction({
    id: "corruption.restore",
    label: "Lift madness",
    help: "The Narrator returns a mad character to play. Unless their Wisdom has risen, it will not last.",
    evenOutOfPlay: true,
    inputs: {},
    rule(character) {
      if (character.status !== MAD.id) refuse(`${character.name} is not mad.`);
      returnToPlay(character);
      character.record(madnessLifted, null);
    },
  }),
];

export const actionsKinds: readonly StoredKind[] = [resolveChanged, embracedIt, madnessLifted];
