import { describe, expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";
import { enumerate } from "../testing/enumerate.js";
import { riskChart } from "./chart.js";
import { forecast } from "./forecast.js";
import { solve } from "./solve.js";

/** At Wisdom 10, 42 depravity is the end. A Will of +0 fails DC 11 half the time. */
const brink = (name, more = {}) => ({ name, depravity: 41, depravityRow: 1, ...more });
const push = { do: "taint.gain", track: "depravity", amount: 1, dc: 11 };
const onTheBrink = (steps, party = [brink("Ada")]) => ({ game: "d20", party, steps, ask: ["status"] });
const near = (chance) => expect.closeTo(chance, 12);

describe("an exact forecast", () => {
  const found = forecast(onTheBrink([{ ...push, dc: 3 }, push], [brink("Ada"), brink("Bo", { will: 5 })]));

  test("gives each character's chances, and the chance that anyone is lost", () => {
    expect(found).toMatchObject({
      method: "exact",
      simulation: null,
      party: { Ada: { status: { active: near(0.9 * 0.5), "tainted-raver": near(0.55) } } },
      lost: { Ada: near(0.55), Bo: near(1 - 0.95 * 0.75) },
      anyoneLost: near(1 - 0.45 * 0.95 * 0.75),
    });
  });

  test("follows the risk from scene to scene, and names the worst", () => {
    expect(found.timeline.map(({ lost }) => lost.Ada)).toEqual([0, near(0.1), near(0.55)]);
    expect(found.scenes[0].addedRisk).toEqual(near(1 - 0.9 * 0.95));
    expect(found.worstScene).toBe(1);
  });

  test("is drawn with names as text", () => {
    const chart = riskChart(forecast(onTheBrink([push], [brink("<Ada>")])));
    expect(chart).toContain("50% &#60;Ada&#62;");
    expect(chart).not.toContain("<Ada>");
  });

  test("starts from a campaign as it stands, with its timers running", () => {
    const opening = { game: "d20", party: [{ name: "Ada", corruption: 1 }] };
    const campaign = new Rehearsal(openingOf(readScript(opening), seededDice(1)));
    campaign.play({ do: "wait", for: "10 hours" }, seededDice(1));
    const symptomsAfter = (time) => {
      const scenario = { game: "d20", steps: [{ do: "wait", for: time }], ask: ["symptoms"] };
      return Object.values(forecast(scenario, { from: campaign.world }).party.Ada.symptoms);
    };
    expect(symptomsAfter("13 hours")).toEqual([]);
    expect(symptomsAfter("14 hours")).toEqual(Array(10).fill(near(0.1)));
    expect(() => forecast({ game: "true20" }, { from: campaign.world })).toThrow(/campaign is D&D 3.5/);
  });

  test("refuses a million steps, listed dice and undo", () => {
    expect(() => forecast(onTheBrink([{ times: 1000, steps: [{ ...push, times: 1000 }] }]))).toThrow(
      /at most/,
    );
    expect(() => forecast(onTheBrink([{ ...push, dice: [3] }]))).toThrow(/takes no "dice"/);
    expect(() => forecast(onTheBrink([push, { do: "undo" }]))).toThrow(/takes no "undo"/);
  });
});

describe("a shortcut", () => {
  const six = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay"].map((name) => ({ name }));
  const nightly = (step) => [{ times: 3, steps: [step, { do: "wait", for: "1 day" }] }];

  test.each([
    ["d20", { do: "taint.gain", track: "corruption", amount: "1d3", dc: 15 }],
    ["true20", { do: "sanity.save", kind: "terror", level: 3 }],
    ["true20", { do: "corruption.act", difficulty: 15 }],
    ["adnd2e", { do: "powers.check", chance: 50 }],
  ])("follows six characters of %s one at a time, through %o", (game, step) => {
    const [alone, party] = [six.slice(0, 1), six].map((party) =>
      forecast({ game, party, steps: nightly(step) }),
    );
    expect(party.simulation).toBeNull();
    expect(party.party.Fay).toEqual(alone.party.Ada);
  });

  test("counts a long timer after all, when more time passes than was written", () => {
    const steps = [{ do: "rest", for: "3 days" }];
    const scenario = { game: "d20", party: [{ name: "Ada" }], ask: ["conditions"] };
    const fear = { do: "fear.inflict", source: "Bell", level: "shaken", for: "1d4 days" };
    const { conditions } = forecast({ ...scenario, steps: [fear, ...steps] }).party.Ada;
    expect(conditions).toEqual({ shaken: near(0.25) });
  });

  test("keeps each character's injuries beside the states, to the same effect", () => {
    const aptitudes = { might: 7, deftness: 8, grit: 9, insight: 7, aura: 8 };
    const scenario = {
      game: "break",
      party: [
        { name: "Ada", ...aptitudes },
        { name: "Bo", ...aptitudes, might: 9 },
      ],
      places: [{ name: "Mill", haunted: {} }],
      steps: [{ do: "enter", place: "Mill" }, { do: "site.provoke", who: "Ada" }, { do: "site.linger" }],
      ask: ["lightInjuries"],
    };
    const [fast, plain] = [forecast(scenario), enumerate(scenario, 50_000)];
    expect(Object.keys(fast.party.Ada.lightInjuries)).toEqual(["0", "1", "2"]);
    for (const name of ["Ada", "Bo"]) {
      const expected = Object.values(plain.party[name].lightInjuries).map(near);
      expect(Object.values(fast.party[name].lightInjuries)).toEqual(expected);
    }
  });
});

describe("a simulation", () => {
  const isWithinItsMargin = ({ anyoneLost, simulation }, chance) =>
    Math.abs(anyoneLost - chance) < 2 * simulation.anyoneLostMargin;

  test("takes over past the budget, says so, and gives the same answer each time", () => {
    const simulated = () => forecast(onTheBrink([push, push]), { budget: 0 });
    const found = simulated();
    expect(found).toMatchObject({
      method: "simulated",
      simulation: { runs: 10_000, reason: expect.stringMatching(/too many ways/) },
    });
    expect(found.simulation.anyoneLostMargin).toBeCloseTo(1.96 * Math.sqrt((0.75 * 0.25) / 10_000), 3);
    expect(isWithinItsMargin(found, 0.75)).toBe(true);
    expect(simulated()).toEqual(found);
  });

  test("follows a character who joins on the way", () => {
    const found = forecast(onTheBrink([push, { do: "character.add", ...brink("Bo") }, push]), { runs: 400 });
    expect(found.simulation.reason).toMatch(/^A step adds/);
    expect(Object.keys(found.party)).toEqual(["Ada", "Bo"]);
    expect(isWithinItsMargin(found, 1 - 0.25 * 0.5)).toBe(true);
  });
});

describe("solving", () => {
  test("finds the highest DC that stays under a risk", () => {
    // DC 5 fails on 1 to 4.
    expect(solve(onTheBrink([push]), ["dc"], 0.22)).toMatchObject({
      value: 5,
      bound: "highest",
      method: "exact",
    });
  });

  test("finds the lowest save, and the most repeats", () => {
    const will = solve(onTheBrink([push], [brink("Ada", { will: 0 })]), ["will"], 0.22);
    expect(will).toMatchObject({ value: 6, bound: "lowest" });
    expect(solve(onTheBrink([{ ...push, dc: 3 }]), ["times"], 0.3).value).toBe(3);
  });

  test("says when no value will do, and when there is no such number", () => {
    expect(solve(onTheBrink([push]), ["dc"], 0.01)).toMatchObject({
      value: null,
      text: expect.stringMatching(/^No value/),
    });
    expect(() => solve(onTheBrink([push]), ["days"], 0.05)).toThrow(/no number at "days".*steps\.0\.dc/);
  });
});
