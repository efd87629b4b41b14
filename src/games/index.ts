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

const rulebooks = new Map<string, Rulebook>();

/** The base game, what the others lay over it, and what every game has. */
export function rulebookOf(world: World): Rulebook {
  const overlays = GAMES.flatMap(({ id, overlay }) => (id !== world.game && overlay ? [overlay] : []));
  const inUse = overlays.filter(({ when }) => !when || world.houseRules[when.id] === true);
  const key = [world.game, ...inUse.map(({ when }) => when?.id)].join();
  let rulebook = rulebooks.get(key);
  if (!rulebook) {
    const game = gameNamed(world.game);
    const mechanics = [...new Set([game, ...inUse].flatMap((each) => each.mechanics)), ...commonMechanics];
    const switches = [
      ...mechanics.flatMap((mechanic) => mechanic.houseRules ?? []),
      ...overlays.flatMap(({ when }) => when ?? []),
    ];
    rulebook = new Rulebook(game, [
      ...mechanics,
      roster(mechanics),
      gazetteer(mechanics),
      houseRules(switches),
    ]);
    rulebooks.set(key, rulebook);
  }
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
