import { listed, signed } from "../../../engine/index.js";
import { alike, partsOf } from "./names.js";
import type { RoleType } from "./roles.js";

export interface FeatRule {
  readonly name: string;
  /** Left out for a General feat. */
  readonly type?: RoleType;
  /** Left out where the core book has the rule, and the player keeps a note of it. */
  readonly effect?: string;
  /** The battle map settles it, so the card carries a reminder. */
  readonly inCombat?: boolean;
  readonly needs?: {
    readonly str?: number;
    readonly cha?: number;
    readonly combat?: number;
    readonly feats?: readonly string[];
  };
  /** A prerequisite that is met in play, and that only the Narrator can vouch for. */
  readonly earnedBy?: string;
  /** What it must be taken for. */
  readonly takenFor?: "a skill" | "two skills" | "a hazard" | "a power" | "Intelligence or Constitution";
}

export const SIMPLE_WEAPON_TRAINING = "Simple Weapon Training";

export const HORROR_FEATS: readonly FeatRule[] = [
  {
    name: "Alternate Approach",
    takenFor: "Intelligence or Constitution",
    effect: "Sanity saves use Intelligence or Constitution, whichever was chosen.",
  },
  {
    name: "Brute Force",
    needs: { str: 1, combat: 1 },
    inCombat: true,
    effect:
      "Strength may replace Dexterity on attacks with a club, sword, quarterstaff, battleaxe or warhammer, or a melee weapon that the Narrator approves. Never on a finesse attack.",
  },
  { name: "Challenge (Fast Feint)", inCombat: true, effect: "Feinting with Bluff takes only a move action." },
  { name: "Cold-Blooded", effect: "+1 on Sanity saves and Intimidate, and +2 on saves against Mind Touch." },
  {
    name: "False Attack",
    type: "warrior",
    needs: { feats: ["Challenge (Fast Feint)"] },
    inCombat: true,
    effect: "One attack as a full-round action: +2 damage on a hit, or −2 Defense next round on a miss.",
  },
  {
    name: "Improved Knockout Punch",
    type: "warrior",
    needs: { feats: ["Improved Strike", "Knockout Punch"] },
    inCombat: true,
    effect: "An opening unarmed hit on a flat-footed foe is critical, for +4 damage in place of +3.",
  },
  {
    name: "Improved Overrun",
    needs: { str: 1 },
    inCombat: true,
    effect: "Nobody can step aside from an overrun, and the Strength check to knock them down has +2.",
  },
  {
    name: "Improved Rush",
    needs: { str: 1 },
    inCombat: true,
    effect: "+2 on the opposed Strength check to drive someone back in a rush.",
  },
  {
    name: "Impromptu Weapon Proficiency",
    inCombat: true,
    effect:
      "Improvised weapons attack at only −2, and count as a kind of weapon for feats such as Attack Focus.",
  },
  {
    name: "Inspire (Commanding Voice)",
    type: "expert",
    effect:
      "A shout lets those who failed a Sanity save roll again with the speaker's Charisma: one listener for every two expert levels, once a day for each level.",
  },
  { name: "Jaded", effect: "+2 on Sanity saves." },
  {
    name: "Knockout Punch",
    needs: { feats: ["Improved Strike"] },
    inCombat: true,
    effect: "An opening unarmed hit on a flat-footed foe is critical, and non-lethal.",
  },
  { name: "Loner", effect: "No Sanity penalty for being alone, or with one companion." },
  {
    name: "Ritual Knowledge",
    takenFor: "a power",
    earnedBy: "a week's study of the written ritual",
    effect: "One ritual can be performed without its text. Everything else that it needs, it still needs.",
  },
  { name: "Urban Tracking", effect: "Hunts someone through a town with hourly Gather Information checks." },
];

/** Feats of the core book that the horror rules lean on. */
const BORROWED_FEATS: readonly FeatRule[] = [
  { name: "Firearms Training", effect: "No −4 on attacks with firearms." },
  { name: "Inspire", type: "expert" },
  { name: "Iron Will", effect: "+2 on Will saves." },
  { name: "Lucky", needs: { cha: 1 }, effect: "Charisma is added to Fortitude, Reflex and Will." },
  { name: "Second Chance", takenFor: "a hazard", effect: "A failure against one hazard is rolled again." },
  { name: SIMPLE_WEAPON_TRAINING, effect: "No −4 on attacks with simple weapons." },
  { name: "Skill Focus", takenFor: "a skill", effect: "+3 on one skill." },
  { name: "Talented", takenFor: "two skills", effect: "+2 on each of two skills." },
  {
    name: "Weapon Training",
    needs: { feats: [SIMPLE_WEAPON_TRAINING] },
    effect: "No −4 on attacks with martial weapons.",
  },
];

export const FEAT_RULES: readonly FeatRule[] = [...HORROR_FEATS, ...BORROWED_FEATS];

export function ruleOfFeat(written: string): FeatRule | undefined {
  const called = (name: string): FeatRule | undefined => FEAT_RULES.find((rule) => alike(rule.name, name));
  return called(written) ?? called(partsOf(written).name);
}

export function needsInWords({ type, needs = {}, earnedBy }: FeatRule): string {
  const least = Object.entries({ Strength: needs.str, Charisma: needs.cha, Combat: needs.combat });
  const all = [
    ...(type ? [`${type === "warrior" ? "a" : "an"} ${type} role`] : []),
    ...least.flatMap(([name, value]) => (value ? [`${name} ${signed(value)}`] : [])),
    ...(needs.feats ?? []),
    ...(earnedBy ? [earnedBy] : []),
  ];
  return all.length ? `Needs ${listed(all)}.` : "";
}
