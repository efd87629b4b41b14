import { expect } from "vitest";
import { passTime, untilNextTimer } from "../engine/clock.js";
import { seededDice } from "../engine/dice/seeded.js";
import { readStep } from "../engine/perform.js";
import { applyBeat } from "../engine/story/beat.js";
import { holds } from "../engine/story/conditions.js";
import { follow } from "../engine/story/follow.js";
import { forecast } from "../forecast/forecast.js";
import { Policy } from "../forecast/policy.js";
import { isLost, Tally } from "../forecast/tally.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import { openingOf } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";

class TooManyRuns extends Error {}

/**
 * A forecast with no shortcuts: whole worlds, on the engine as the table runs it, trying every face of every die.
 * Only worlds that are equal as JSON are merged. It is the yardstick for the real one.
 */
export function enumerate(scenario, { mostRuns = 5000, take = [], from = undefined } = {}) {
  const script = readScript(scenario);
  const opening = from ?? openingOf(script, seededDice(1));
  const { choose, heeds } = new Policy(rulebookOf(opening), take);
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
        const campaign = campaignOf(way.world, { face, choose, heeds, flavour: () => 0 });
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
  const audience = {
    isEmpty: (ways) => !ways.length,
    join: (all) => all.flat(),
    act(before, beat) {
      let ways = after(before, (campaign) =>
        applyBeat(campaign, beat, readStep(campaign, beat.step)) ? 0 : campaign.timeOwed,
      );
      while (ways.some(isOwing)) {
        const ticked = after(ways.filter(isOwing), (campaign, left) => {
          const seconds = Math.min(left, untilNextTimer(campaign));
          campaign.timeOwed = seconds;
          passTime(campaign);
          return left - seconds;
        });
        ways = [...ways.filter((way) => !isOwing(way)), ...ticked];
      }
      return ways;
    },
    split: (ways, condition) =>
      [true, false].map((so) => ways.filter(({ world }) => holds(campaignOf(world), condition) === so)),
    pick(ways, open) {
      const faces = open.reduce((sum, { weight = 1 }) => sum + weight, 0);
      return open.map(({ weight = 1 }) =>
        ways.map((way) => ({ ...way, chance: (way.chance * weight) / faces })),
      );
    },
  };
  const ways = script.steps.reduce(
    (before, step) => follow(step, before, audience),
    [{ world: opening, left: 0, chance: 1 }],
  );

  const tally = new Tally();
  const first = campaignOf(opening).characters;
  let anyoneLost = 0;
  for (const { world, chance } of ways) {
    const { characters, rulebook } = campaignOf(world);
    for (const each of characters) {
      // A step may have switched off the overlay whose field is asked for.
      for (const field of script.ask)
        tally.add(each.name, field, rulebook.sheetFields[field]?.(each) ?? null, chance);
    }
    const atFirst = (each) => (first.find(({ id }) => id === each.id) ?? each).statusInForce;
    if (characters.some((each) => isLost(atFirst(each), each.statusInForce))) anyoneLost += chance;
  }
  return { party: tally.odds([], script.ask, (chance) => chance), anyoneLost, harms };
}

function unlessTooLong(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooManyRuns)) throw error;
  }
}

export function eachChance(party, visit) {
  for (const [name, fields] of Object.entries(party)) {
    for (const [field, chances] of Object.entries(fields)) {
      for (const [value, chance] of Object.entries(chances)) visit(name, field, value, chance);
    }
  }
}

/**
 * Holds a forecast to the yardstick. Returns "agreed", or why it could not: "too long" to enumerate, or "simulated"
 * because of a step that no tracer follows.
 */
export function holdToEnumeration(scenario, { mostRuns, ...options }) {
  const plain = unlessTooLong(() => enumerate(scenario, { mostRuns, ...options }));
  if (!plain) return "too long";
  const fast = forecast(scenario, { ...options, runs: 1 });
  if (fast.method !== "exact") {
    expect(fast.simulation.reason, JSON.stringify(scenario.steps)).toMatch(/^A step (adds|plays)/);
    return "simulated";
  }
  const gaps = [];
  const compare = (what, a = 0, b = 0) => Math.abs(a - b) < 1e-11 || gaps.push(`${what}: ${a}, not ${b}`);
  for (const { party } of [plain, fast]) {
    eachChance(party, (name, field, value) =>
      compare(
        `${name} ${field} ${value}`,
        fast.party[name]?.[field][value],
        plain.party[name]?.[field][value],
      ),
    );
  }
  compare("harms", fast.timeline.at(-1).harms / 100, plain.harms / 100);
  if (!fast.simulation) compare("anyone lost", fast.anyoneLost, plain.anyoneLost);
  expect(gaps, JSON.stringify(scenario.steps)).toEqual([]);
  return "agreed";
}

/** The same for one step in a campaign as it stands, and two rounds after it, asking for the whole sheet. */
export function holdStepToEnumeration(from, step, options) {
  const ask = Object.keys(rulebookOf(from).sheetFields);
  return holdToEnumeration(
    { game: from.game, steps: [step, { do: "wait", for: "2 rounds" }], ask },
    { from, ...options },
  );
}
