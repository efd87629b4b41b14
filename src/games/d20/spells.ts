import {
  type Character,
  type Check,
  character,
  characters,
  choices,
  defineAction,
  defineEvent,
  dice,
  flag,
  Hook,
  listed,
  type Mechanic,
  type Modifier,
  number,
  optional,
  refuse,
  signed,
  text,
  totalOf,
} from "../../engine/index.js";
import { assertCanAct } from "../common/acting.js";
import { levelOf } from "./creature/creature.js";
import { heal } from "./health/healing.js";

export interface Spell {
  readonly caster: Character;
  readonly level: number;
  /** Healing is a subschool, but places treat it as they do the two descriptors. */
  readonly descriptors: readonly ("good" | "evil" | "healing")[];
  readonly verbal: boolean;
  readonly somatic: boolean;
  readonly divine: boolean;
  readonly subjects: readonly Character[];
}

/** Why a character has no divine spells to cast. */
export const divineBars = new Hook<[caster: Character], string>("d20.divineBars");

/** The caster has spent an action on a spell, whether or not it then works. */
export const castingBegan = new Hook<[caster: Character]>("d20.castingBegan");

/** First: whatever raises or lowers the caster level. */
export const casterLevelChanges = new Hook<[spell: Spell], Modifier>("d20.casterLevelChanges");

/** Second: checks that the caster must pass, one after another, or lose the spell. */
export const spellHurdles = new Hook<[spell: Spell, casterLevel: number], Check>("d20.spellHurdles");

/** Third: the checks that the place asks of whoever casts there. */
export const groundHurdles = new Hook<[spell: Spell], Check>("d20.groundHurdles");

/** Last: the spell has taken effect, and any healing is done. */
export const spellCast = new Hook<[spell: Spell]>("d20.spellCast");

const cast = defineEvent<{ spell: string; casterLevel: number; changes: readonly Modifier[] }>({
  id: "d20.spell.cast",
  say({ spell, casterLevel, changes }, name) {
    const why = listed(changes.map(({ source, value }) => `${signed(value)} for ${source}`));
    return `${name} casts ${spell} at caster level ${casterLevel}${why && ` (${why})`}.`;
  },
});

const lost = defineEvent<{ spell: string }>({
  id: "d20.spell.lost",
  tone: "harm",
  say: ({ spell }, name) => `${name} tries to cast ${spell}, and loses it.`,
});

/** Refuses if the caster is in no state to cast. Paralysis leaves only a spell with no words or gestures. */
export function beginCasting(
  caster: Character,
  { divine, verbal = true, somatic = true }: Partial<Spell>,
): void {
  assertCanAct(caster, "cast", verbal || somatic ? "action" : "thought");
  const [bar] = divine ? caster.campaign.gather(divineBars, caster) : [];
  if (bar) refuse(bar);
  caster.campaign.announce(castingBegan, caster);
}

function clears(caster: Character, hurdles: readonly Check[], name: string): boolean {
  const cleared = hurdles.every((hurdle) => caster.check(hurdle));
  if (!cleared) caster.record(lost, { spell: name });
  return cleared;
}

function levelChangesTo(spell: Spell): Modifier[] {
  return [
    ...spell.caster.modifiers("caster-level"),
    ...spell.caster.campaign.gather(casterLevelChanges, spell),
  ];
}

/** Returns the caster level at which the spell works, or nothing if it is lost. */
export function tryToCast(
  spell: Spell,
  name: string,
  usualLevel = levelOf(spell.caster),
): number | undefined {
  const { caster } = spell;
  const { campaign } = caster;
  beginCasting(caster, spell);
  const changes = levelChangesTo(spell);
  const casterLevel = Math.max(0, usualLevel + totalOf(changes));
  const hurdles = [
    ...campaign.gather(spellHurdles, spell, casterLevel),
    ...campaign.gather(groundHurdles, spell),
  ];
  if (!clears(caster, hurdles, name)) return undefined;
  caster.record(cast, { spell: name, casterLevel, changes });
  return casterLevel;
}

export const optionalCaster = optional(
  character({
    label: "Caster",
    help: "If left out, the subject makes any check that the place asks for.",
    rare: true,
  }),
);

/** A spell whose effect is another rule's affair. */
export interface Remedy {
  readonly name: string;
  readonly level: number;
  readonly healing: boolean;
  /** True, if left out. */
  readonly divine?: boolean;
  readonly casterLevel?: number;
}

function spellOf({ level, healing, divine = true }: Remedy, caster: Character, subject: Character): Spell {
  return {
    caster,
    level,
    descriptors: healing ? ["healing"] : [],
    verbal: true,
    somatic: true,
    divine,
    subjects: [subject],
  };
}

/** What a caster's condition and place add to the caster level of a remedy. */
export function casterLevelShift(subject: Character, remedy: Remedy, caster: Character | undefined): number {
  return caster ? totalOf(levelChangesTo(spellOf(remedy, caster, subject))) : 0;
}

/** Whether the spell works. A caster who has no card has no symptoms either, and meets only the place. */
export function castOn(subject: Character, remedy: Remedy, caster: Character | undefined): boolean {
  const { name, casterLevel } = remedy;
  const spell = spellOf(remedy, caster ?? subject, subject);
  if (caster) return tryToCast(spell, name, casterLevel) !== undefined;
  return clears(subject, subject.campaign.gather(groundHurdles, spell), name);
}

const castSpell = defineAction({
  id: "spell.cast",
  label: "Cast a spell here",
  help: "Resolves everything that the caster's symptoms and the place do to one spell.",
  group: "Roll",
  inputs: {
    who: character({ label: "Caster" }),
    level: number({ label: "Spell level", min: 0, max: 9, initial: 1 }),
    casterLevel: optional(
      number({ label: "Caster level", help: "Their level, if left out.", min: 1, max: 99 }),
    ),
    descriptors: choices({ label: "Descriptors", options: ["good", "evil", "healing"] }),
    subjects: optional(characters({ label: "Cast on" })),
    healing: optional(dice({ label: "Healing dice", help: "Such as 1d8. The caster level is added." })),
    mostAdded: optional(
      number({
        label: "Most caster levels added",
        help: "5 a spell level, if left out.",
        min: 0,
        rare: true,
      }),
    ),
    spell: text({ label: "Spell's name", initial: "a spell", rare: true }),
    verbal: flag({ label: "Verbal component", initial: true, rare: true }),
    somatic: flag({ label: "Somatic component", initial: true, rare: true }),
    divine: flag({ label: "Divine spell", initial: true, rare: true }),
  },
  rule(campaign, { who: caster, level, verbal, somatic, divine, healing, ...input }) {
    const named = input.subjects ?? [];
    const subjects = healing && !named.length ? [caster] : named.filter((subject) => subject.inPlay);
    const descriptors = healing ? [...input.descriptors, "healing" as const] : input.descriptors;
    const spell: Spell = { caster, level, descriptors, verbal, somatic, divine, subjects };
    const casterLevel = tryToCast(spell, input.spell, input.casterLevel);
    if (casterLevel === undefined) return;
    if (healing) {
      const points = caster.roll(healing, "Healing") + Math.min(casterLevel, input.mostAdded ?? 5 * level);
      for (const subject of subjects) heal(subject, points, divine ? "divine" : "magical");
    }
    campaign.announce(spellCast, spell);
  },
});

export const spells: Mechanic = {
  id: "d20.spells",
  title: "Spells",
  kinds: [cast, lost],
  actions: [castSpell],
  reference: [
    {
      title: "Casting a spell",
      home: "applied",
      text: "One casting meets every rule that bears on it, in this order: changes to the caster level, checks that could lose the spell, any healing, and then the saves that an evil spell calls for.",
      ruling:
        "A spell that is lost has no further effects, good or bad, but it still breaks off an exorcism. Healing, cleansing and curing by spell meet the same rules. Nobody casts while fleeing, confused or robbed of their actions, and lost class powers take divine spells with them.",
    },
  ],
};
