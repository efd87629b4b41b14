import type { Character } from "../../../engine/index.js";
import { changesOf, wordedDetails } from "./changes/change.js";
import { failedChecks, stepOf } from "./descent.js";
import { riskAt } from "./fall.js";
import { whyNotAtone, whyNotRepent } from "./redemption.js";
import { amends, newestSin, type Sin } from "./sins.js";
import { FALLEN, failuresAt, MONSTER, type StepName, TIERS, type Tier, tierAt } from "./steps.js";

export interface StairPicture {
  readonly step: StepName;
  /** The name of the change that each step brought. */
  readonly changes: Readonly<Partial<Record<StepName, string>>>;
  /** Null for a Darklord. */
  readonly nextFall: NextFall | null;
  /** Null with no failed check to undo. */
  readonly wayBack: WayBack | null;
}

interface NextFall {
  readonly step: StepName;
  readonly tier: Tier;
  /** The percentage chance that it takes the character from their player. */
  readonly risk: number;
}

export interface WayBack {
  readonly sin: Sin;
  /** Those done so far. Null where the sin cannot be repented. */
  readonly deeds: number | null;
  readonly atonement: "open" | "failed" | null;
  readonly wish: boolean;
}

/** One who entered part way down lacks the earlier changes, so the newest belongs to the lowest step. */
function changesByStep(character: Character): StairPicture["changes"] {
  const taken = FALLEN.slice(0, failedChecks(character));
  const pairs = TIERS.flatMap((tier) => {
    const held = changesOf(character).filter((change) => change.tier === tier);
    const steps = taken.filter((step) => tierAt(failuresAt(step)) === tier);
    // A player who has not been told of a fall may know of more changes than steps.
    return held.flatMap((change, index) => {
      const step = steps.at(index - held.length);
      return step ? [[step, wordedDetails(character, change).title]] : [];
    });
  });
  return Object.fromEntries(pairs);
}

function nextFall(character: Character): NextFall | null {
  const failed = failedChecks(character);
  const step = FALLEN[failed];
  return step ? { step, tier: tierAt(failed + 1), risk: riskAt(character, failed + 1) } : null;
}

function atonementOf(character: Character): WayBack["atonement"] {
  if (character.get(amends).atonementFailed) return "failed";
  return whyNotAtone(character) ? null : "open";
}

function wayBack(character: Character): WayBack | null {
  const failed = failedChecks(character);
  if (!failed) return null;
  return {
    sin: newestSin(character),
    deeds: whyNotRepent(character) ? null : character.get(amends).deeds,
    atonement: atonementOf(character),
    wish: failed <= MONSTER,
  };
}

export function stairOf(character: Character): StairPicture {
  return {
    step: stepOf(character),
    changes: changesByStep(character),
    nextFall: nextFall(character),
    wayBack: wayBack(character),
  };
}
