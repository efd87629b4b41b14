import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { STEP_KEYS } from "../engine/steps.js";
import { GAMES, rulebookOf } from "../games/index.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { eachChance, holdStepToEnumeration, holdToEnumeration } from "../testing/enumerate.js";
import { Monkey, SOAKING, sampleSession } from "../testing/monkey.js";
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
    tests: [{ corruption: { atLeast: 1 } }, { status: "active" }, { conditions: "shaken" }],
  },
  "D&D 3.5 with five on the brink, three of them alike": {
    game: "d20",
    party: [
      ...["Cy", "Di", "Eli"].map((name) => ({ name })),
      { name: "Ada", level: 5 },
      { name: "Bo", will: 3 },
    ].map((each) => ({ ...each, wis: 12, depravity: 41, depravityRow: 1 })),
    steps: [
      { do: "taint.gain", track: "depravity", amount: "1d2-1" },
      { do: "taint.gain", track: "depravity", amount: 1, dc: 12, who: "Ada" },
      { do: "taint.gain", track: "corruption", amount: 1 },
      { do: "dread.save", who: ["Ada", "Bo"] },
      { do: "encounter.start", surprised: "Bo" },
      { do: "encounter.end" },
      { do: "wait", for: "1d2 rounds" },
      { do: "rest", for: "1 hour" },
    ],
    tests: [{ status: "active" }, { corruption: 1 }],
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
      { do: "sanity.save", kind: "terror", difficulty: 14, seen: true },
      { do: "sanity.save", who: "Bo", kind: "fear", difficulty: 5, ifFailed: "conviction" },
      { do: "wait", for: "1d2 rounds" },
    ],
    tests: [{ marks: "confused" }, { status: "insane" }, { scared: { atMost: 0 } }],
  },
  "another game, with a timetable and stress that spreads": {
    game: "any",
    rules: ["stress-and-panic", "doom-clock"],
    party: [{ name: "Ada", stress: 8 }, { name: "Bo" }, { name: "Cy" }],
    steps: [
      { do: "stress.save", who: "Ada", target: 50 },
      { do: "panic.check", who: "Ada" },
      { do: "stress.ease", amount: "1d2" },
      { do: "doom.start" },
      { do: "wait", for: "1d2 hours" },
      ...[
        [{ do: "stress.ease", who: "Ada", amount: "1d2", uses: 1 }],
        [
          { do: "wait", for: "45 minutes", if: { Ada: { stress: 8 } } },
          { do: "doom.tick", by: 1 },
        ],
      ].map((happens, index) => ({
        steps: [
          {
            do: "timetable.add",
            text: `Bell ${index}`,
            in: index ? "1 hour" : "30 minutes",
            every: "1 hour",
            happens,
          },
          { do: "wait", for: "2 hours" },
        ],
      })),
    ],
    tests: [{ stress: { atLeast: 8 } }, { doom: { atLeast: 1 } }, { conditions: "jumpy" }],
  },
  "another game, with sanity and infection": {
    game: "any",
    rules: ["percentile-sanity", "infection", "madness"],
    party: [
      { name: "Ada", pow: 6 },
      { name: "Bo", resist: 5 },
    ],
    steps: [
      { do: "sanity.check", who: "Ada", onPass: 1, onFail: "1d2+2" },
      { do: "sanity.restore", amount: "1d2" },
      { do: "infection.expose", who: "Bo", dc: 14 },
      { do: "wait", for: "7 hours" },
      { do: "wait", for: "2 days" },
      { do: "rest" },
    ],
    tests: [{ sanity: { atMost: 4 } }, { conditions: "infected" }],
  },
  "D&D 3.5 with stress dice": {
    game: "d20",
    rules: ["stress-dice"],
    party: [{ name: "Ada", stress: 1 }, { name: "Bo" }],
    steps: [
      { do: "stress.push", who: "Ada" },
      { do: "stress.push", who: "Bo" },
      taint[0],
      { do: "wait", for: "5 minutes" },
    ],
    tests: [{ stress: { atLeast: 2 } }, { conditions: "trembling" }],
  },
  Ravenloft: {
    game: "adnd2e",
    party: [
      { name: "Ada", alignment: "LG", step: "pure" },
      { name: "Bo", step: "unclean" },
    ],
    steps: [...sins.slice(1), { do: "powers.check", who: "Bo", chance: 30 }, { do: "rest" }],
    tests: [{ step: ["clean", "unclean"] }, { alignment: "LG" }],
  },
  "BREAK!!": {
    game: "break",
    party: [
      { name: "Ada", might: 10, deftness: 8, grit: 9, insight: 7, aura: 8 },
      { name: "Bo", might: 7, deftness: 8, grit: 9, insight: 7, aura: 8 },
    ],
    places: [mill],
    steps: hauntings,
    tests: [{ jinxed: true }, { lightInjuries: 0 }, { point: "Loft" }],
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
    tests: [{ jinxed: false }, { step: "clean" }],
  },
};

const numRuns = SOAKING ? 80 : 8;
const mostRuns = SOAKING ? 2500 : 1500;

/** Skips a scenario in which a random step turns out to make no sense. */
function orSkip(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    fc.pre(false);
  }
}

// Those that need more to lead up to them are met in the soak run, which forecasts every move of every rule's test.
describe.each(GAMES.map(({ id }) => id))("in the middle of a random campaign of %s", (game) => {
  it("each action that it allows has the chances that enumeration finds", () => {
    const [monkey, dice] = [new Monkey(game, 19), seededDice(19)];
    const sample = sampleSession(game).world;
    const { actions, offers } = rulebookOf(sample);
    const [tried, verdicts] = [new Set(), []];
    for (let round = 0; round < (SOAKING ? 6 : 1); round++) {
      const rehearsal = new Rehearsal(sample);
      const allows = (step) => {
        try {
          return !new Rehearsal(rehearsal.world).play(step, dice).refusals.length;
        } catch (error) {
          if (error instanceof BadInput) return false;
          throw error;
        }
      };
      for (const [index, action] of actions.entries()) {
        // The sample's own story leads to what chance would not, such as a rite under way.
        const lead = monkey.story[index % monkey.story.length].step;
        if (allows(lead)) rehearsal.play(lead, dice);
        const steps = Array.from({ length: 6 }, () => monkey.stepOf(rehearsal.world, { actions: [action] }));
        const step = steps.find(
          (each) => !STEP_KEYS.some((key) => key !== "do" && key in each) && allows(each),
        );
        if (!step) continue;
        const take = round % 2 ? offers.map(({ id }) => id) : [];
        tried.add(action);
        verdicts.push(holdStepToEnumeration(rehearsal.world, step, { mostRuns: mostRuns / 10, take }));
      }
    }
    expect(tried.size).toBeGreaterThan(actions.length / 3);
    expect(verdicts.filter((each) => each === "agreed").length).toBeGreaterThan(verdicts.length / 2);
  });
});

describe.each(Object.entries(OPENINGS))("a random scenario of %s", (_, opening) => {
  it("has the chances that plain face-by-face enumeration finds", () => {
    let compared = 0;
    const agrees = (scenario) => {
      const verdict = orSkip(() => holdToEnumeration(scenario, { mostRuns }));
      fc.pre(verdict !== "too long");
      if (verdict === "agreed") compared++;
    };
    fc.assert(fc.property(randomScenario(opening), agrees), { numRuns });
    expect(compared).toBeGreaterThan(numRuns / 2);
  });

  it("has chances that total 1, and that a simulation meets within its error", () => {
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
