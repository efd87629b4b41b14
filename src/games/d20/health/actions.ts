import {
  ABILITY_NAMES,
  ACTIVE,
  characterAction,
  choice,
  defineEvent,
  dice,
  number,
  OWN_SHEET,
  optionsOf,
  refuse,
  text,
} from "../../../engine/index.js";
import { DEAD } from "../../common/harm.js";
import { levelOf } from "../creature/creature.js";
import { scoreOf } from "../creature/scores.js";
import { castOn, optionalCaster } from "../spells.js";
import { die, raised } from "./death.js";
import { heal, healAbility } from "./healing.js";
import { damage, drain, fullHitPointsOf, type Harm, health } from "./health.js";

const SCORES = optionsOf(ABILITY_NAMES);
const HIT_POINTS = { id: "damage", label: "Hit points" } as const;

export const revived = defineEvent({
  id: "d20.raised",
  topic: OWN_SHEET,
  tone: "relief",
  say: (_, name) => `${name} is brought back to life.`,
});

export const healthActions = [
  characterAction({
    id: "health.damage",
    label: "Deal damage",
    help: "To hit points, as nonlethal damage, or to an ability score.",
    group: "Harm",
    inputs: {
      amount: dice({ label: "Amount", initial: "1d6" }),
      to: choice<Harm>({
        label: "To",
        options: [HIT_POINTS, { id: "nonlethal", label: "Nonlethal" }, ...SCORES],
        initial: "damage",
      }),
    },
    rule(character, { amount, to }) {
      if (to !== "damage" && to !== "nonlethal" && scoreOf(character, to) === null) {
        refuse(`${character.name} has no ${ABILITY_NAMES[to]} score.`);
      }
      damage(character, character.roll(amount, "Damage"), to);
    },
  }),
  characterAction({
    id: "health.heal",
    label: "Heal",
    help: "Restores hit points or an ability score, as far as the place and the character allow.",
    group: "Harm",
    inputs: {
      amount: dice({ label: "Amount", initial: "1d8+1" }),
      to: choice<Exclude<Harm, "nonlethal">>({
        label: "To",
        options: [HIT_POINTS, ...SCORES],
        initial: "damage",
      }),
      by: choice({
        label: "By",
        options: [
          { id: "divine", label: "Divine magic" },
          { id: "magical", label: "Other magic" },
          { id: "item", label: "A potion or item" },
          { id: "natural", label: "Natural healing" },
        ],
        initial: "divine",
      }),
      caster: optionalCaster,
      level: number({ label: "Spell level", min: 0, max: 9, initial: 1, rare: true }),
    },
    rule(character, { amount, to, by, caster, level }) {
      if (to !== "damage" && !character.get(health).abilityDamage[to])
        refuse(`${character.name} has no ${ABILITY_NAMES[to]} damage.`);
      if (by === "divine" || by === "magical") {
        const spell = { name: "a healing spell", level, healing: true, divine: by === "divine" };
        if (!castOn(character, spell, caster)) return;
      }
      const [points, healing] = [character.roll(amount, "Healing"), by === "item" ? "magical" : by];
      if (to === "damage") heal(character, points, healing);
      else healAbility(character, to, points, healing);
    },
  }),
  characterAction({
    id: "health.drain",
    label: "Give negative levels",
    help: "Each is −1 on attacks, saves, checks and caster level, and 5 hit points.",
    group: "Harm",
    inputs: { levels: number({ label: "Levels", min: 1, max: 99, initial: 1 }) },
    rule: (character, { levels }) => drain(character, levels),
  }),
  characterAction({
    id: "health.kill",
    label: "Record a death",
    help: "The character dies where they stand, with whatever that brings in this place.",
    group: "Harm",
    inputs: { cause: text({ label: "Dies of", initial: "wounds" }) },
    rule: (character, { cause }) => die(character, cause),
  }),
  characterAction({
    id: "health.raise",
    label: "Raise from the dead",
    help: "Returns a dead character to play, with a hit point for each level and no ability damage or negative levels.",
    evenOutOfPlay: true,
    inputs: {},
    rule(character) {
      if (character.status !== DEAD.id) refuse(`${character.name} is not lying dead.`);
      character.become(ACTIVE);
      character.set(health, { nonlethal: 0, abilityDamage: {}, negativeLevels: 0 });
      character.set(health, { damage: Math.max(0, fullHitPointsOf(character) - levelOf(character)) });
      character.record(revived, null);
      character.campaign.announce(raised, character);
    },
  }),
];
