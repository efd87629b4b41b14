import { tick, untilNextTimer } from "../engine/clock.js";
import { seededDice } from "../engine/dice/seeded.js";
import { applyRule } from "../engine/perform.js";
import { beatsOf } from "../engine/steps.js";
import { isLost, Tally } from "../forecast/tally.js";
import { campaignOf } from "../games/index.js";
import { openingOf } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";

export class TooManyRuns extends Error {}

/**
 * A forecast with no shortcuts: whole worlds, on the engine as the table runs it, trying every face of every die.
 * Only worlds that are equal as JSON are merged. It is the yardstick for the real one.
 */
export function enumerate(scenario, mostRuns = 5000) {
  const script = readScript(scenario);
  const opening = openingOf(script, seededDice(1));
  let [runs, harms] = [0, 0];

  /** Each world that `act` can leave, with the seconds that it says are left to pass. */
  function after(ways, act) {
    const next = new Map();
    for (const way of ways) {
      const pending = [[]];
      while (pending.length) {
        if (++runs > mostRuns) throw new TooManyRuns();
        const faces = pending.pop();
        let [rolled, chance] = [0, way.chance];
        const face = ({ sides, read }) => {
          if (rolled > 200) throw new TooManyRuns();
          const valid = Array.from({ length: sides }, (_, index) => index + 1).filter(
            (each) => read(each) !== undefined,
          );
          if (rolled === faces.length) {
            pending.push(...valid.slice(1).map((other) => [...faces, other]));
            faces.push(valid[0]);
          }
          chance /= valid.length;
          return faces[rolled++];
        };
        const campaign = campaignOf(way.world, {
          face,
          choose: ({ fallback }) => fallback,
          flavour: () => 0,
        });
        const left = act(campaign, way.left);
        harms +=
          chance *
          campaign.events.filter(({ kind }) => campaign.rulebook.eventKind(kind).tone === "harm").length;
        const key = JSON.stringify([campaign.world, left]);
        next.set(key, { world: campaign.world, left, chance: chance + (next.get(key)?.chance ?? 0) });
      }
    }
    return [...next.values()];
  }

  const isOwing = ({ world, left }) => left > 0 || untilNextTimer(campaignOf(world)) <= 0;
  let ways = [{ world: opening, left: 0, chance: 1 }];
  for (const { step } of script.steps.flatMap(beatsOf)) {
    ways = after(ways, (campaign) => (applyRule(campaign, step) ? 0 : campaign.timeOwed));
    while (ways.some(isOwing)) {
      const ticked = after(ways.filter(isOwing), (campaign, left) => {
        const seconds = Math.min(left, untilNextTimer(campaign));
        tick(campaign, seconds);
        return left - seconds;
      });
      ways = [...ways.filter((way) => !isOwing(way)), ...ticked];
    }
  }

  const tally = new Tally();
  let anyoneLost = 0;
  for (const { world, chance } of ways) {
    const { characters, rulebook } = campaignOf(world);
    for (const each of characters) {
      // A step may have switched off the overlay whose field is asked for.
      for (const field of script.ask)
        tally.add(each.name, field, rulebook.sheetFields[field]?.(each) ?? null, chance);
    }
    const statusAtFirst = ({ id, state }) => (opening.characters[id] ?? state).status;
    if (characters.some((each) => isLost(statusAtFirst(each), each.state.status))) anyoneLost += chance;
  }
  return { party: tally.odds([], (chance) => chance), anyoneLost, harms };
}
