import { Campaign } from "../engine/campaign.js";
import type { DiceSource } from "../engine/dice/source.js";
import { findNamed, type Game } from "../engine/index.js";
import { Rulebook } from "../engine/rulebook.js";
import { newWorld, type World } from "../engine/world.js";
import { adnd2e } from "./adnd2e/index.js";
import { anyGame } from "./any/index.js";
import { breakRpg } from "./break/index.js";
import { gazetteer } from "./common/gazetteer.js";
import { houseRules } from "./common/house-rules.js";
import { commonMechanics } from "./common/index.js";
import { roster } from "./common/roster.js";
import { d20 } from "./d20/index.js";
import { ownRules } from "./own/index.js";
import type { Rules } from "./own/keeping.js";
import { layOver } from "./own/laying.js";
import type { RuleSet } from "./own/rule-set.js";
import { type Shelved, shelvedIn } from "./own/shelf.js";
import { true20 } from "./true20/index.js";

export const GAMES: readonly Game[] = [d20, true20, adnd2e, breakRpg, anyGame];

export function gameNamed(name: unknown): Game {
  return findNamed(GAMES, name, "game", (game) => [game.id, game.name]);
}

const SWITCHES = GAMES.flatMap(({ overlay }) => overlay?.when?.id ?? []);

/** A base game, what the others lay over it, the GM's own sets, and what every game has. Overlays that are off lie dormant. */
function assemble(game: Game, houseRuleValues: World["houseRules"], { sets, retired }: Shelved): Rules {
  const overlays = GAMES.flatMap(({ id, overlay }) => (id !== game.id && overlay ? [overlay] : []));
  const inUse = overlays.filter(({ when }) => !when || houseRuleValues[when.id] === true);
  const compiled = sets.length ? layOver(rulesFor(game, houseRuleValues, []).rulebook, sets) : [];
  const mechanics = [
    ...new Set([game, ...inUse, ...compiled].flatMap((each) => each.mechanics)),
    ...commonMechanics,
  ];
  const dormant = overlays.flatMap((each) => each.mechanics).filter((each) => !mechanics.includes(each));
  const switches = [
    ...mechanics.flatMap((mechanic) => mechanic.houseRules ?? []),
    ...overlays.flatMap(({ when }) => when ?? []),
  ];
  const editing = [
    roster(mechanics),
    gazetteer(mechanics),
    houseRules(switches, (values) => rulesFor(game, values, sets).rulebook),
    ownRules(compiled, retired, (others) => rulesFor(game, houseRuleValues, others)),
  ];
  return { rulebook: new Rulebook(game, [...mechanics, ...editing], dormant), compiled };
}

const MOST_KEPT = 64;

/** Only a cache: rules depend on nothing but what their key names. The last used is last. */
const kept = new Map<string, Rules>();

/** Throws `BadInput` if the sets cannot be laid over the game, with a path that starts at the index of the set. */
export function rulesFor(
  game: Game,
  houseRuleValues: World["houseRules"],
  sets: readonly RuleSet[],
  retired: Shelved["retired"] = [],
): Rules {
  const key = [
    game.id,
    ...SWITCHES.filter((id) => houseRuleValues[id] === true),
    JSON.stringify([sets, retired]),
  ].join();
  const rules = kept.get(key) ?? assemble(game, houseRuleValues, { sets, retired });
  kept.delete(key);
  kept.set(key, rules);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return rules;
}

/** The last answer for each list of sets, since most calls are about the same campaign as the one before. */
const latest = new WeakMap<object, Pick<World, "game" | "houseRules"> & Rules>();

export function rulebookOf(world: World): Rulebook {
  const [{ game, houseRules }, shelved] = [world, shelvedIn(world)];
  const last = latest.get(shelved);
  if (last?.game === game && last.houseRules === houseRules) return last.rulebook;
  const rules = rulesFor(gameNamed(game), houseRules, shelved.sets, shelved.retired);
  latest.set(shelved, { game, houseRules, ...rules });
  return rules.rulebook;
}

/** Without dice, the campaign is for looking at. */
export function campaignOf(world: World, dice?: DiceSource): Campaign {
  return new Campaign(world, rulebookOf(world), dice);
}

/** A game before anything has happened in it, for reading its actions and fields. */
export function emptyCampaign(game: string): Campaign {
  return campaignOf(newWorld(game));
}
