import {
  type Character,
  character,
  definePart,
  type HouseRule,
  idOf,
  type Modifier,
  number,
  OWN_SHEET,
  refuse,
  totalOf,
} from "../../../engine/index.js";
import { assertCanAct, type Effort } from "../../common/acting.js";
import { builtFrom } from "../builder/built.js";
import { purpose } from "../builder/core-abilities.js";
import { POWER_PROGRESSIONS, powerRank, ROLES } from "../builder/roles.js";
import { termsOf } from "../builder/terms.js";
import { powersOf } from "../builder/totals.js";
import { effectiveCorruption, soul } from "../corruption/corruption.js";
import { assertInGrace } from "../corruption/grace.js";
import { assertUnbarred, payFor } from "../corruption/price-tags.js";
import { abilityCheckLines, abilityLines, abilityOf } from "../hero/bonuses.js";
import { fatigueSave } from "../hero/fatigue.js";
import { nameOf } from "../hero/feats.js";
import { hero } from "../hero/hero.js";
import { RITUAL_ABILITIES, type RitualAbility } from "../rituals/formula.js";

export const powerKey = definePart<{ powerAbility: RitualAbility | null }>({
  id: "true20.powerKey",
  topic: OWN_SHEET,
  initial: { powerAbility: null },
});

function base(id: string, label: string, help: string): HouseRule<number> {
  const wording = { label, help: `${help} The number is unverified.`, rare: true };
  return { id, field: number({ ...wording, initial: 10, min: 0, max: 40 }) };
}

export const powerSaveBase = base(
  "powerSaveBase",
  "Base of saves against powers",
  "Half the adept level and the key ability add to it.",
);
export const powerFatigueBase = base(
  "powerFatigueBase",
  "Base of a power's fatigue save",
  "Half the adept level adds to it.",
);

export const adept = character({ label: "Adept" });

export function hasPower(user: Character, power: string): boolean {
  return user.get(hero).powers.includes(power);
}

/** One who has embraced Corruption is out of play, and wields powers all the same. */
export function assertHolds(user: Character, power: string): void {
  if (!user.inPlay && !user.get(soul).embraced) refuse(`${user.name} is out of play.`);
  if (!hasPower(user, power)) refuse(`${user.name} does not have ${nameOf(power)}.`);
  assertInGrace(user);
  assertUnbarred(user, power);
}

export function assertCanWield(user: Character, power: string, effort: Effort = "thought"): void {
  assertHolds(user, power);
  assertCanAct(user, `use ${nameOf(power)}`, effort);
}

export function rankOf(user: Character, power: string): number {
  const build = builtFrom(user);
  const learned = build && powersOf(build, termsOf(user.campaign)).find(({ name }) => idOf(name) === power);
  if (learned) return learned.rank;
  const { level, adeptLevel, expertLevel, coreAbility } = user.get(hero);
  if (user.get(purpose).powers.some((name) => idOf(name) === power)) return powerRank("fast", level);
  // A hero who was typed in has no roles, but their core ability gives the first away.
  const role = ROLES.find((each) => each.coreAbility && idOf(each.coreAbility) === coreAbility);
  const isSlow = role && POWER_PROGRESSIONS[role.powers].pace === "slow";
  return powerRank(isSlow ? "slow" : "fast", role?.type === "expert" ? expertLevel || level : adeptLevel);
}

/** Nothing, for one whose powers are keyed to their Corruption. */
function keyOf(user: Character): RitualAbility | undefined {
  if (user.get(soul).embraced) return undefined;
  const score = (ability: RitualAbility): number => abilityOf(user, ability) ?? 0;
  const best = RITUAL_ABILITIES.map(({ id }) => id).reduce((a, b) => (score(b) > score(a) ? b : a));
  return user.get(powerKey).powerAbility ?? best;
}

function keyLines(user: Character): Modifier[] {
  const key = keyOf(user);
  return key
    ? abilityLines(user, key)
    : [{ source: "Corruption, embraced", value: effectiveCorruption(user) }];
}

/** What hinders a check of the key ability hinders a power check too. */
export function checkLines(user: Character, first: Modifier): Modifier[] {
  const key = keyOf(user);
  return [
    first,
    ...(key ? abilityCheckLines(user, key) : [...keyLines(user), ...user.modifiers("ability-check")]),
  ];
}

function halfLevel(user: Character): number {
  return Math.floor(user.get(hero).adeptLevel / 2);
}

export function saveDifficulty(user: Character): number {
  return user.campaign.houseRule(powerSaveBase) + halfLevel(user) + totalOf(keyLines(user));
}

export function resistFatigue(user: Character): void {
  fatigueSave(user, user.campaign.houseRule(powerFatigueBase) + halfLevel(user));
}

export function wield(user: Character, power: string): void {
  payFor(user, { power, rank: rankOf(user, power) });
}
