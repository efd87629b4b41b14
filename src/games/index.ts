import { Campaign } from "../engine/campaign.js";
import type { DiceSource } from "../engine/dice/source.js";
import { findNamed, type Game } from "../engine/index.js";
import { Rulebook } from "../engine/rulebook.js";
import { newWorld, type World } from "../engine/world.js";
import { adnd2e } from "./adnd2e/index.js";
import { breakRpg } from "./break/index.js";
import { gazetteer } from "./common/gazetteer.js";
import { houseRules } from "./common/house-rules.js";
import { commonMechanics } from "./common/index.js";
import { roster } from "./common/roster.js";
import { d20 } from "./d20/index.js";
import { true20 } from "./true20/index.js";

export const GAMES: readonly Game[] = [d20, true20, adnd2e, breakRpg];

export function gameNamed(name: unknown): Game {
  return findNamed(GAMES, name, "game", (game) => [game.id, game.name]);
}

/** A base game, what the others lay over it, and what every game has. Overlays that are off lie dormant. */
export function rulebookFor(game: Game, houseRuleValues: World["houseRules"]): Rulebook {
  const overlays = GAMES.flatMap(({ id, overlay }) => (id !== game.id && overlay ? [overlay] : []));
  const inUse = overlays.filter(({ when }) => !when || houseRuleValues[when.id] === true);
  const mechanics = [...new Set([game, ...inUse].flatMap((each) => each.mechanics)), ...commonMechanics];
  const dormant = overlays.flatMap((each) => each.mechanics).filter((each) => !mechanics.includes(each));
  const switches = [
    ...mechanics.flatMap((mechanic) => mechanic.houseRules ?? []),
    ...overlays.flatMap(({ when }) => when ?? []),
  ];
  const editing = [
    roster(mechanics),
    gazetteer(mechanics),
    houseRules(switches, (values) => rulebookFor(game, values)),
  ];
  return new Rulebook(game, [...mechanics, ...editing], dormant);
}

const SWITCHES = GAMES.flatMap(({ overlay }) => overlay?.when?.id ?? []);

/** Only a cache: a rulebook depends on nothing but what its key names. */
const rulebooks = new Map<string, Rulebook>();

export function rulebookOf(world: World): Rulebook {
  const key = [world.game, ...SWITCHES.filter((id) => world.houseRules[id] === true)].join();
  const rulebook = rulebooks.get(key) ?? rulebookFor(gameNamed(world.game), world.houseRules);
  rulebooks.set(key, rulebook);
  return rulebook;
}

/** Without dice, the campaign is for looking at. */
export function campaignOf(world: World, dice?: DiceSource): Campaign {
  return new Campaign(world, rulebookOf(world), dice);
}

/** A game before anything has happened in it, for reading its actions and fields. */
export function emptyCampaign(game: string): Campaign {
  return campaignOf(newWorld(game));
}
