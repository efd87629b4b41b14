import { ABILITIES, ABILITY_NAMES, listed, signed } from "../../../../engine/index.js";
import { backgroundCalled, isFixed, type Offer } from "../backgrounds.js";
import type { Build } from "../build.js";
import { among, covers } from "../names.js";
import { roleCalled, type Terms } from "../terms.js";
import { backgroundFeatsOf, backgroundSkillsOf, heroicRoleOf } from "../totals.js";
import { reviewFeat, reviewRepeats } from "./feats.js";
import { advice, type Finding, fault, open, tally } from "./remarks.js";
import { reviewSkill } from "./skills.js";

export const ABILITY_POINTS = 6;
const HIGHEST_AT_START = 5;
const LOWEST = -5;

/** A monster, whether the Narrator's or a player's, is past the limits of human design. */
export function isMonstrous(build: Build, terms: Terms): boolean {
  return build.adversary || terms.group?.heroes === "inhuman";
}

export function pointsSpent({ abilities }: Build): number {
  return ABILITIES.reduce((sum, id) => sum + abilities[id], 0);
}

export function* reviewAbilities(build: Build, terms: Terms): Generator<Finding> {
  const monstrous = isMonstrous(build, terms);
  for (const id of ABILITIES) {
    const [name, score] = [ABILITY_NAMES[id], build.abilities[id]];
    if (score < LOWEST) yield fault(`${name} is debilitated below ${signed(LOWEST)}.`);
    if (score > HIGHEST_AT_START && !monstrous)
      yield fault(`${name} cannot start above ${signed(HIGHEST_AT_START)}.`);
  }
  const spent = pointsSpent(build);
  if (!monstrous || spent < ABILITY_POINTS) yield* tally(spent, ABILITY_POINTS, "ability point");
}

export function* reviewGifts(build: Build, terms: Terms): Generator<Finding> {
  if (build.gifts.length && !isMonstrous(build, terms)) {
    yield fault("Extra powers and inhuman traits are for adversaries, and for a series of personal horror.");
  }
}

function* reviewOffer(offer: Offer, chosen: readonly string[], noun: string): Generator<Finding> {
  for (const each of chosen.filter((each) => offer.from.length && !among(offer.from, each))) {
    yield fault(`${each} is not a ${noun} of this background, which offers ${listed(offer.from)}.`);
  }
  if (!isFixed(offer)) yield* tally(chosen.length, offer.choose, noun);
  else if (offer.from.some((item) => chosen.filter((each) => covers(item, each)).length > 1)) {
    yield fault(`This background gives one each of ${listed(offer.from)}.`);
  }
}

export function* reviewBackground(build: Build, terms: Terms): Generator<Finding> {
  const background = backgroundCalled(build.background);
  if (!background) {
    if (build.backgroundFeats.length || build.backgroundSkills.length)
      yield fault("Bonus feats and skills need a background.");
    return yield open("Choose a background.");
  }
  yield* reviewOffer(background.skills, build.backgroundSkills, "bonus skill");
  for (const skill of backgroundSkillsOf(build)) yield* reviewSkill(skill, terms);

  const role = heroicRoleOf(build, terms);
  if (!role)
    return yield advice("An ordinary has no feats. The background's will come with a first heroic level.");
  yield* reviewOffer(background.feats, build.backgroundFeats, "bonus feat");
  const feats = backgroundFeatsOf(build);
  const firstHeroic =
    build.levels.findIndex((level) => roleCalled(level.role, terms).type !== "ordinary") + 1;
  // An academic's talent waits on the bonus skills, which have had their remark.
  for (const feat of feats.slice(background.talentedInItsSkills ? 1 : 0))
    yield* reviewFeat(feat, build, terms, firstHeroic);
  yield* reviewRepeats(feats, []);
}
