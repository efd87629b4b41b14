import type { Character, Formula } from "../../../engine/index.js";
import { inflict } from "../conditions/conditions.js";
import type { Condition } from "../conditions/table.js";
import { saves } from "../creature/checks.js";
import { die } from "../health/death.js";
import { damage, drain, type Harm } from "../health/health.js";

/** One manifestation's numbers, as they meet a witness. */
export interface Force {
  readonly title: string;
  readonly dc: number;
  readonly amount: Formula;
  readonly for: string;
}

export interface HauntingEffect {
  readonly label: string;
  /** Of the spell that it copies, which sets the site's caster level. */
  readonly spellLevel: number;
  /** The numbers that stand unless the GM gives others. */
  readonly usual: Partial<Force>;
  /** It reaches one witness, and not everyone there. */
  readonly alone?: boolean;
  /** Its save is rolled only for someone who tests it, or whose things it touches. */
  readonly onlyIfTested?: boolean;
  gist(force: Force): string;
  strike?(witness: Character, force: Force): void;
}

/** The least that a spell's save can be: its caster needs a score of 10 + the spell's level. */
function leastDc(spellLevel: number): number {
  return 10 + spellLevel + Math.floor(spellLevel / 2);
}

function illusion(label: string, spellLevel: number): HauntingEffect {
  const gist = ({ dc }: Force): string => `Harmless. Will DC ${dc} to disbelieve.`;
  return { label, spellLevel, usual: { dc: leastDc(spellLevel) }, onlyIfTested: true, gist };
}

function suffer(witness: Character, condition: Condition, force: Force): void {
  inflict(witness, condition, witness.rollDuration(force.for, "Duration"), force.title);
}

function fear(condition: Condition, dc: number, lasts: string): HauntingEffect {
  return {
    label: `Fear: ${condition}`,
    spellLevel: 1,
    usual: { dc, for: lasts },
    gist: (force) => `Will DC ${force.dc}, or ${condition} for ${force.for}.`,
    strike(witness, force) {
      if (!saves(witness, "will", force.dc, force.title)) suffer(witness, condition, force);
    },
  };
}

function stench(label: string, dc: number, onFailure: Condition, onSave?: Condition): HauntingEffect {
  return {
    label,
    spellLevel: 1,
    usual: { dc, for: "1d6 rounds" },
    gist: (force) =>
      `Fortitude DC ${force.dc}, or ${onFailure} for ${force.for}.${onSave ? ` A save leaves them ${onSave}.` : ""}`,
    strike(witness, force) {
      const condition = saves(witness, "fort", force.dc, force.title) ? onSave : onFailure;
      if (condition) suffer(witness, condition, force);
    },
  };
}

/** Tells whether the witness believed it and lived. */
function faceDeath(witness: Character, { dc, title }: Force): boolean {
  if (saves(witness, "will", dc, title)) return false;
  if (saves(witness, "fort", dc, title)) damage(witness, witness.roll("3d6", "Damage"));
  else die(witness, "fright");
  return witness.inPlay;
}

function shadow(label: string, amount: Formula, harm: Harm, inWords: string): HauntingEffect {
  return {
    label,
    spellLevel: 4,
    usual: { dc: leastDc(4), amount },
    alone: true,
    gist: (force) => `${force.amount} ${inWords}. Will DC ${force.dc} cuts it to a fifth.`,
    strike(witness, force) {
      const isDoubted = saves(witness, "will", force.dc, force.title);
      damage(witness, Math.floor(witness.roll(force.amount, "Damage") / (isDoubted ? 5 : 1)), harm);
    },
  };
}

function unseenHand(label: string, spellLevel: number, gist: string): HauntingEffect {
  return { label, spellLevel, usual: {}, gist: () => gist };
}

const TABLE = {
  "ghost-sound": illusion("Figment: a sound", 0),
  "silent-image": illusion("Figment: a sight", 1),
  "minor-image": illusion("Figment: a sight, with sounds", 2),
  "major-image": illusion("Figment: a whole scene", 3),
  glamer: illusion("Glamer", 2),
  shaken: fear("shaken", 12, "1 minute"),
  frightened: fear("frightened", 15, "1d4 rounds"),
  panicked: fear("panicked", 18, "1d4 rounds"),
  sickened: stench("Odour: sickening", 13, "sickened"),
  nauseated: stench("Odour: nauseating", 18, "nauseated", "sickened"),
  "phantasmal-killer": {
    label: "Phantasmal killer",
    spellLevel: 4,
    usual: { dc: 16 },
    alone: true,
    gist: ({ dc }) => `Will DC ${dc} to disbelieve, then Fortitude or die. A survivor takes 3d6 damage.`,
    strike: faceDeath,
  },
  weird: {
    label: "Weird",
    spellLevel: 9,
    usual: { dc: 23 },
    gist: ({ dc }) =>
      `Will DC ${dc} to disbelieve, then Fortitude or die. A survivor takes 3d6 damage and 1d4 Strength damage, and is stunned for a round.`,
    strike(witness, force) {
      if (!faceDeath(witness, force)) return;
      suffer(witness, "stunned", { ...force, for: "1 round" });
      damage(witness, witness.roll("1d4", "Strength damage"), "str");
    },
  },
  "shadow-wound": shadow("Shadow: a blow", "1d6", "damage", "damage"),
  "shadow-strength": shadow("Shadow: a weakening chill", "1d4", "str", "Strength damage"),
  "shadow-dexterity": shadow("Shadow: a numbing chill", "1d4", "dex", "Dexterity damage"),
  "shadow-drain": {
    label: "Shadow: a draining chill",
    spellLevel: 4,
    usual: { dc: leastDc(4) },
    alone: true,
    gist: ({ dc }) => `Will DC ${dc}, or a negative level.`,
    strike(witness, { dc, title }) {
      if (!saves(witness, "will", dc, title)) drain(witness, 1);
    },
  },
  "mage-hand": unseenHand("Mage hand", 0, "Moves a loose object of up to 5 pounds. No save."),
  "open-close": {
    label: "Open/close",
    spellLevel: 0,
    usual: { dc: leastDc(0) },
    onlyIfTested: true,
    gist: ({ dc }) => `Opens or shuts something light. Will DC ${dc} for whoever holds it.`,
  },
  "arcane-lock": unseenHand("Arcane lock", 2, "Locks a door. No save; forcing it is 10 harder."),
  knock: unseenHand("Knock", 2, "Opens a lock or a bar. No save."),
  telekinesis: {
    label: "Telekinesis",
    spellLevel: 5,
    usual: { dc: leastDc(5), amount: "1d6" },
    alone: true,
    gist: ({ dc, amount }) => `Will DC ${dc}, or hurled for ${amount} damage.`,
    strike(witness, { dc, title, amount }) {
      if (!saves(witness, "will", dc, title)) damage(witness, witness.roll(amount, "Damage"));
    },
  },
} satisfies Record<string, HauntingEffect>;

export type EffectId = keyof typeof TABLE;
export const EFFECTS: Readonly<Record<EffectId, HauntingEffect>> = TABLE;
