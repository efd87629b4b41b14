import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BadInput } from "../engine/errors.js";
import { enumerate, TooManyRuns } from "../testing/enumerate.js";
import { randomScenario } from "../testing/random-scenario.js";
import { forecast } from "./forecast.js";

const sins = [
  { do: "powers.check", chance: 60 },
  { do: "powers.check", who: "Ada", chance: 100, unholy: true },
  { do: "powers.afflict", who: "Bo" },
  { do: "powers.repent", who: "Bo", times: 5 },
  { do: "powers.atone", who: "Ada" },
  { do: "powers.wish", who: "Bo" },
];

const taint = [
  { do: "taint.gain", track: "corruption", amount: "1d2", dc: 15, who: "Ada" },
  { do: "taint.gain", track: "depravity", amount: 1 },
  { do: "taint.gain", track: "corruption", amount: 2, who: "Bo" },
  { do: "taint.cleanse", spell: "heal", casterLevel: 11 },
  { do: "fear.inflict", who: "Ada", source: "Bell", level: "shaken", for: "1d2 days", dc: 12 },
  { do: "enter", place: "Crypt", who: "Ada" },
  { do: "wait", for: "1 day" },
  { do: "wait", for: "1d2 hours" },
  { do: "rest" },
];

const hauntings = [
  { do: "enter", place: "Mill" },
  {
    steps: [
      { do: "enter", place: "Mill" },
      { do: "site.move", to: "Loft" },
    ],
  },
  {
    steps: [
      { do: "enter", place: "Mill" },
      { do: "site.provoke", who: "Bo" },
    ],
  },
  { do: "site.move", to: "Door" },
  { do: "site.linger" },
  { do: "leave" },
  { do: "wait", for: "7 days" },
];

const mill = {
  name: "Mill",
  haunted: {
    entrance: "Door",
    depths: "Loft",
    points: [
      { name: "Door", danger: 0, links: ["Loft"] },
      { name: "Loft", danger: 2 },
    ],
  },
};

const OPENINGS = {
  "D&D 3.5": {
    game: "d20",
    party: [
      { name: "Ada", con: 16, wis: 16 },
      { name: "Bo", con: 8, wis: 14, corruption: 26, corruptionRow: 3 },
    ],
    places: [{ name: "Crypt", taint: { track: "corruption", amount: 1, dc: 14 } }],
    steps: taint,
  },
  True20: {
    game: "true20",
    party: [
      { name: "Ada", level: 3, wis: 1, marks: ["unhinged", "psychotic"] },
      { name: "Bo", corruption: 4, wis: -1 },
    ],
    places: [{ name: "Pit", corruption: 2 }],
    steps: [
      { do: "sanity.save", who: "Ada", kind: "terror", level: 2 },
      { do: "sanity.save", kind: "fear", difficulty: 10 },
      { do: "disorder.take", who: "Ada" },
      { do: "corruption.act", who: "Bo", difficulty: 15 },
      { do: "corruption.tempt", who: "Bo" },
      { do: "enter", place: "Pit" },
      { do: "level.gain" },
      { do: "wait", for: "2 minutes" },
      { do: "wait", for: "1d2 rounds" },
    ],
  },
  Ravenloft: {
    game: "adnd2e",
    party: [
      { name: "Ada", alignment: "LG", step: "pure" },
      { name: "Bo", step: "unclean" },
    ],
    steps: [...sins.slice(1), { do: "powers.check", who: "Bo", chance: 30 }, { do: "rest" }],
  },
  "BREAK!!": {
    game: "break",
    party: [
      { name: "Ada", might: 10, deftness: 8, grit: 9, insight: 7, aura: 8 },
      { name: "Bo", might: 7, deftness: 8, grit: 9, insight: 7, aura: 8 },
    ],
    places: [mill],
    steps: hauntings,
  },
  "D&D 3.5 with powers checks and a haunted site": {
    game: "d20",
    options: { powersChecks: true },
    party: [
      { name: "Ada", con: 16 },
      { name: "Bo", con: 16 },
    ],
    places: [mill],
    steps: [
      ...sins.slice(1, 3),
      ...hauntings.slice(0, 3),
      ...taint.slice(2, 3),
      { do: "wait", for: "1 day" },
    ],
  },
};

// A longer hunt: FORECAST_RUNS=2000 npx vitest run src/forecast/shortcuts
const numRuns = Number(process.env.FORECAST_RUNS ?? 12);

function eachChance(party, visit) {
  for (const [name, fields] of Object.entries(party)) {
    for (const [field, chances] of Object.entries(fields)) {
      for (const [value, chance] of Object.entries(chances)) visit(name, field, value, chance);
    }
  }
}

/** Skips a scenario that is too long to enumerate, or in which a random step turns out to make no sense. */
function orSkip(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooManyRuns || error instanceof BadInput)) throw error;
    fc.pre(false);
  }
}

describe.each(Object.entries(OPENINGS))("a random scenario of %s", (_, opening) => {
  it("has the chances that plain face-by-face enumeration finds", { timeout: 600_000 }, () => {
    let compared = 0;
    const agrees = (scenario) => {
      const plain = orSkip(() => enumerate(scenario, 2500));
      const fast = forecast(scenario, { runs: 1 });
      if (fast.method !== "exact") {
        expect(fast.simulation.reason).toMatch(/^A step adds, removes/);
        return;
      }
      compared++;
      eachChance(plain.party, (name, field, value, chance) =>
        expect(fast.party[name][field][value]).toBeCloseTo(chance, 11),
      );
      eachChance(fast.party, (name, field, value, chance) =>
        expect(plain.party[name][field][value]).toBeCloseTo(chance, 11),
      );
      expect(fast.timeline.at(-1).harms).toBeCloseTo(plain.harms, 10);
      if (!fast.simulation) expect(fast.anyoneLost).toBeCloseTo(plain.anyoneLost, 11);
    };
    fc.assert(fc.property(randomScenario(opening), agrees), { numRuns });
    expect(compared).toBeGreaterThan(numRuns / 2);
  });

  it("has chances that total 1, and that a simulation meets within its error", { timeout: 600_000 }, () => {
    const agrees = (random) => {
      const scenario = { ...random, ask: [...new Set([...random.ask, "status"])] };
      const exact = orSkip(() => forecast(scenario, { runs: 1, budget: 0.3 }));
      fc.pre(exact.method === "exact");
      for (const { status } of Object.values(exact.party)) {
        expect(Object.values(status).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
      }
      const { party, simulation } = forecast(scenario, { budget: 0, runs: 200 });
      // Hundreds of chances are compared, so each is allowed well over its 95% margin.
      eachChance(party, (name, field, value, chance) => {
        const miss = Math.abs(chance - exact.party[name][field][value]);
        expect(miss).toBeLessThanOrEqual(2.2 * simulation.margins[name][field][value]);
      });
    };
    fc.assert(fc.property(randomScenario(opening), agrees), { numRuns: Math.ceil(numRuns / 4) });
  });
});
