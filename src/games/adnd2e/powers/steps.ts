/** The first three steps are three histories with no failed check, and none of them leads to the next. */
export const FOOTINGS = ["pure", "clean", "redeemed"] as const;

export const FALLEN = [
  "unclean",
  "corrupted",
  "accursed",
  "beast",
  "creature",
  "monster",
  "demilord",
  "lord",
  "overlord",
  "darklord",
] as const;

export const STEPS = [...FOOTINGS, ...FALLEN];

export type Footing = (typeof FOOTINGS)[number];
export type StepName = (typeof STEPS)[number];

/** The failed checks at which things happen. */
export const CORRUPTED = failuresAt("corrupted");
export const BEAST = failuresAt("beast");
export const MONSTER = failuresAt("monster");
export const DEMILORD = failuresAt("demilord");
export const DARKLORD = failuresAt("darklord");

export function failuresAt(step: StepName): number {
  return Math.max(0, STEPS.indexOf(step) - FOOTINGS.length + 1);
}

export const TIERS = ["minor", "moderate", "major"] as const;

export type Tier = (typeof TIERS)[number];

/** The kind of change that the failure with this number brings. */
export function tierAt(failed: number): Tier {
  if (failed < BEAST) return "minor";
  return failed < DEMILORD ? "moderate" : "major";
}

/** How many changes of a tier go with this many failed checks. */
export function changesDue(tier: Tier, failed: number): number {
  return FALLEN.slice(0, failed).filter((step) => tierAt(failuresAt(step)) === tier).length;
}

/** By the number of failed checks. */
const CHANCE_OF_LOSS = [0, 0, 5, 25, 50, 75, 95];

/** The percentage chance that falling this far takes the character from their player. */
export function chanceOfLoss(failed: number): number {
  return CHANCE_OF_LOSS[failed] ?? 100;
}

export const MEANINGS: Readonly<Record<StepName, string>> = {
  pure: "Has never had to make a powers check.",
  clean: "Has been tested, and has never failed.",
  redeemed: "Fell, and climbed back. Can never again be Pure or Clean.",
  unclean: "Marked with one gift and one curse, which seldom show. The way back is still plain.",
  corrupted: "Has fallen twice, and seems unable or unwilling to turn back.",
  accursed: "The last step from which repentance or atonement can lead back.",
  beast: "Might pass for normal at a distance. Any closer look gives the change away.",
  creature: "So terribly changed that decent folk keep their distance.",
  monster: "Wholly transformed into what they were becoming.",
  demilord: "Humanity is gone. Serves a darklord willingly, or rules a Pocket domain.",
  lord: "Rules an Island of Terror.",
  overlord: "Rules part of a Cluster.",
  darklord: "Rules a domain of the Core. There is no further to fall.",
};
