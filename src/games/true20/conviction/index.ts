import {
  BadInput,
  type Character,
  characterAction,
  characterEntry,
  flag,
  type Mechanic,
  type Note,
  notes,
  nullable,
  number,
  OWN_SHEET,
  optional,
  refuse,
  text,
} from "../../../engine/index.js";
import { hero } from "../hero/hero.js";
import {
  awaitDailyPoint,
  convictionOf,
  earnConviction,
  followVice,
  isHeldToTheLimit,
  maximumConviction,
  oncePerRound,
  pointsKinds,
  pool,
  regainConviction,
  spendConviction,
  waiveTheLimit,
} from "./points.js";

export interface ConvictionPicture {
  readonly points: number;
  readonly maximum: number;
  readonly virtue: string | null;
  readonly vice: string | null;
}

function assertHeroic(character: Character): void {
  if (!maximumConviction(character)) refuse(`${character.name} is no hero, and has no Conviction.`);
}

function limitNotes(character: Character): Note[] {
  if (!isHeldToTheLimit(character)) return [];
  return [
    {
      title: "Conviction spent",
      text: "Only one point may be spent in a round.",
      topic: OWN_SHEET,
      buttons: [{ label: "Allow another", step: { do: "conviction.allow", who: character.name } }],
    },
  ];
}

export const conviction: Mechanic = {
  id: "true20.conviction",
  title: "Conviction",
  topic: OWN_SHEET,
  kinds: pointsKinds,
  houseRules: [oncePerRound],
  offers: [
    { id: "second-chance", label: "Take a Second Chance" },
    { id: "great-resolve", label: "Spend Conviction on Great Resolve" },
    { id: "conviction", label: "Spend Conviction to reroll" },
    { id: "commanding-voice", label: "Answer a Commanding Voice" },
    { id: "brave", label: "Spend Conviction to be Brave" },
  ],
  listeners: [notes.listen(limitNotes)],
  actions: [
    characterAction({
      id: "conviction.spend",
      label: "Spend Conviction",
      help: "Takes a point for something that happens at the table.",
      group: "Hero",
      inputs: { on: text({ label: "On what", initial: "a heroic effort" }) },
      rule: (character, { on }) => spendConviction(character, on),
    }),
    characterAction({
      id: "conviction.allow",
      label: "Allow another point this round",
      help: "Sets aside the limit of one point of Conviction a round, once.",
      inputs: {},
      rule: (character) =>
        isHeldToTheLimit(character)
          ? waiveTheLimit(character)
          : refuse(`The limit of one a round is not holding ${character.name} back.`),
    }),
    characterAction({
      id: "conviction.virtue",
      label: "Follow a virtue",
      help: "Earns a point of Conviction. For a hero who seeks redemption, it goes toward that.",
      group: "Hero",
      inputs: { keep: flag({ label: "Keep the point", help: "Even while seeking redemption." }) },
      rule(character, { keep }) {
        assertHeroic(character);
        (keep ? regainConviction : earnConviction)(character, "their virtue");
      },
    }),
    characterAction({
      id: "conviction.vice",
      label: "Follow a vice",
      help: "Earns a point of Conviction. In a corrupt place, or with a corrupt item, it is a corrupt act.",
      group: "Hero",
      inputs: {},
      rule(character) {
        assertHeroic(character);
        followVice(character);
      },
    }),
  ],
  characterEntry: characterEntry({
    fields: {
      conviction: optional(
        number({ label: "Conviction", help: "Full, if left out.", min: 0, max: 30, rare: true }),
      ),
      maximumConviction: optional(
        nullable(
          number({ label: "Most Conviction", help: "By level, if left out.", min: 0, max: 30, rare: true }),
        ),
      ),
    },
    read: (character) => ({
      conviction: convictionOf(character),
      maximumConviction: character.get(pool).maximum,
    }),
    write(character, given) {
      if (given.maximumConviction !== undefined) character.set(pool, { maximum: given.maximumConviction });
      if (given.conviction === undefined) return;
      const maximum = maximumConviction(character);
      if (given.conviction > maximum) {
        throw new BadInput(`${character.name} can hold at most ${maximum} Conviction.`, ["conviction"]);
      }
      character.set(pool, { spent: maximum - given.conviction });
      awaitDailyPoint(character);
    },
  }),
  sheet: { conviction: convictionOf },
  characterPicture(character): ConvictionPicture | undefined {
    const { virtue, vice } = character.get(hero);
    const maximum = maximumConviction(character);
    return maximum ? { points: convictionOf(character), maximum, virtue, vice } : undefined;
  },
  reference: [
    {
      title: "Conviction",
      home: "applied",
      text: "A hero holds 3 points at level 1, and one more at each odd level. One point comes back each day, and one for following a virtue or a vice. Ordinaries and minions have none.",
      ruling:
        "The maximum is second-hand, and can be set for each character. The day is counted from the first point spent.",
    },
    {
      title: "Conviction rerolls",
      home: "applied",
      text: "A point buys a second roll, and the better counts. If the second die shows 1 to 10, it gains 10. Only one point may be spent in a round.",
      ruling:
        "Second-hand. A die raised to 20 is not a natural 20. The limit of one a round is a house rule.",
    },
  ],
};
