import { describe, expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";
import { enumerate } from "../testing/enumerate.js";
import { riskChart } from "./chart.js";
import { Reckoner } from "./exact/index.js";
import { Forecaster, forecast } from "./forecast.js";
import { Plan } from "./plan.js";
import { Policy } from "./policy.js";
import { simulate } from "./simulated/index.js";
import { solve } from "./solve.js";
import { Inexact } from "./traced/signals.js";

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
    const [fast, plain] = [forecast(scenario), enumerate(scenario, { mostRuns: 50_000 })];
    expect(Object.keys(fast.party.Ada.lightInjuries)).toEqual(["0", "1", "2"]);
    for (const name of ["Ada", "Bo"]) {
      const expected = Object.values(plain.party[name].lightInjuries).map(near);
      expect(Object.values(fast.party[name].lightInjuries)).toEqual(expected);
    }
  });
});

describe("characters who affect one another", () => {
  const six = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay"].map((name, will) => brink(name, { will }));
  const survives = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75];
  const weathered = [push, { do: "taint.gain", track: "corruption", amount: "1d3", dc: 15 }];

  test.each([
    [{ do: "dread.save" }],
    [{ steps: [{ do: "encounter.start" }, { do: "encounter.next" }, { do: "encounter.end" }] }],
    [{ do: "rest", for: "8 hours" }],
  ])("are still counted apart through %j, whoever may be left by then", (step) => {
    const found = forecast(onTheBrink([...weathered, step], six), { budget: 1 });
    expect(found.simulation).toBeNull();
    expect(found.anyoneLost).toEqual(near(1 - survives.reduce((all, each) => all * each)));
  });

  test("are split over no more than who is left, when a save counts their company", () => {
    // If Ada's save is the end of her, Bo makes his alone.
    const doomed = { name: "Ada", marks: ["unhinged", "psychotic"] };
    const scenario = {
      game: "true20",
      party: [doomed, { name: "Bo" }],
      steps: [{ do: "sanity.save", kind: "terror", difficulty: 15, seen: true }],
      ask: ["marks", "scared"],
    };
    const [fast, plain] = [forecast(scenario), enumerate(scenario)];
    expect(fast.lost.Ada).toBeGreaterThan(0.1);
    expect(fast.party.Bo.scared[1]).toEqual(near(plain.party.Bo.scared[1]));
    expect(fast.party.Bo.marks.unhinged).toEqual(near(plain.party.Bo.marks.unhinged));
  });

  test("share a roll exactly, and past too many keep each one's own chances exact", () => {
    const party = [brink("Ada"), brink("Bo", { will: 5 })];
    const maybe = { oneOf: [push, { do: "leave" }] };
    expect(forecast(onTheBrink([maybe], party))).toMatchObject({
      simulation: null,
      anyoneLost: near(0.5 * (1 - 0.5 * 0.75)),
    });
    const ways = Array.from({ length: 6 }, (_, dc) => ({ ...push, dc: 2 + dc }));
    const wide = [brink("Ada"), brink("Bo", { will: -1 }), brink("Cy", { will: -2 })].map((each) => ({
      ...each,
      depravity: 36,
    }));
    const scenario = (party) => onTheBrink([{ times: 8, oneOf: ways }], party);
    const together = forecast(scenario(wide), { runs: 200 });
    expect(together).toMatchObject({ method: "exact", simulation: { margins: null } });
    expect(together.lost.Bo).toEqual(near(forecast(scenario([wide[1]])).lost.Bo));
  });
});

describe("a rule that goes round the tracer", () => {
  test("is simulated, and not miscounted", () => {
    const stay = [{ do: "enter", place: "Crypt" }, { do: "wait", for: "26 days" }, { do: "leave" }];
    const opening = {
      game: "d20",
      party: [{ name: "Bo", con: 8, fort: 1 }],
      places: [{ name: "Crypt", taint: { track: "corruption", amount: "1d3", dc: 20, onSave: 1 } }],
    };
    const inline = forecast({ ...opening, steps: stay });
    const campaign = new Rehearsal(openingOf(readScript(opening), seededDice(1)));
    campaign.play({ do: "adventure.save", name: "Barrow", steps: [{ steps: stay }] }, seededDice(1));
    // No scenario can write this step, since "scene" is a word of its own there.
    const body = { do: "scene.play", adventure: "Barrow", scene: 1 };
    const policy = new Policy(campaign.campaign.rulebook, []);
    const plan = new Plan(
      { steps: [{ path: [], times: 1, body }], ask: [] },
      campaign.world,
      policy,
      () => {},
    );
    expect(inline.anyoneLost).toBeCloseTo(0.2, 2);
    expect(() => new Reckoner().count(plan, 1e7)).toThrow(Inexact);
    const { findings } = simulate(plan, { seed: 1, runs: 60, work: 0 });
    expect(findings.moments.at(-1).risk.anyoneLost / 60).toBeGreaterThan(0.08);
  });

  test("sees the day as well as the hour", () => {
    const steps = [{ do: "wait", for: "1d2 days" }, { do: "clock.set", time: "05:00" }, { do: "rest" }];
    const { method, timeline } = forecast({ game: "d20", party: [{ name: "Ada" }], steps });
    expect([method, timeline.at(-1).seconds]).toEqual(["exact", 37 * 3600]);
  });
});

describe("what is said", () => {
  test("first is who will end how badly, and which scene does it", () => {
    // At Constitution 12, moderate corruption begins at 6 and severe at 18.
    const steps = [
      { do: "taint.gain", amount: 1 },
      { do: "taint.gain", amount: 5, dc: 17, who: "Bo" },
      { do: "taint.gain", amount: 18, dc: 4, who: "Bo" },
    ];
    const { fates, scenes, worstScene } = forecast({
      game: "d20",
      party: [{ name: "Ada" }, { name: "Bo", con: 12 }],
      steps,
    });
    expect(fates.map(({ name, words, scene }) => [name, words, scene])).toEqual([
      ["Bo", "with moderate corruption or worse", 1],
      ["Bo", "with severe corruption or worse", 2],
      ["Ada", "with mild corruption or worse", 0],
    ]);
    expect(scenes[1].brings).toEqual({
      name: "Bo",
      words: "with moderate corruption or worse",
      chance: near(0.75),
    });
    expect(worstScene).toBe(1);
  });

  test("of a fork is each ending's figures", () => {
    const ways = [
      { scene: "Drink", weight: 3, ...push },
      { scene: "Leave it", do: "leave" },
      { scene: "Never", if: { anyone: { status: "dead" } }, do: "leave" },
    ];
    const exact = forecast(onTheBrink([{ oneOf: ways }, push]));
    expect(exact.endings).toMatchObject([
      { title: "Drink", chance: near(0.75), anyoneLost: near(0.75), fates: [{ name: "Ada", words: "lost" }] },
      { title: "Leave it", chance: near(0.25), party: { Ada: { status: { active: near(0.5) } } } },
      { title: "Never", chance: 0 },
    ]);
    const { endings } = forecast(onTheBrink([{ oneOf: ways }, push]), { budget: 0, runs: 2000 });
    expect(endings.map(({ chance, anyoneLost }) => [chance, anyoneLost])).toEqual(
      [
        [0.75, 0.75],
        [0.25, 0.5],
        [0, 0],
      ].map((pair) => pair.map((chance) => expect.closeTo(chance, 1))),
    );
  });

  test("of a tally keeps how many of each", () => {
    const { disorders } = forecast({
      game: "true20",
      party: [{ name: "Ada", disorders: ["night-terrors"] }],
      ask: ["disorders"],
    }).party.Ada;
    expect(disorders).toEqual({ "night-terrors": 1, "night-terrors: 1": 1 });
  });
});

describe("a timetable", () => {
  const toll = { do: "timetable.add", text: "The bell", in: "1 hour", every: "2 hours" };
  const night = { do: "wait", for: "5 hours" };

  test("is counted exactly, and simulated alike", () => {
    // Three tolls, the last as the wait ends. An hour lost to each does not shorten it, but brings a fourth and fifth.
    for (const [happens, tolls] of [
      [[push], 3],
      [[push, { do: "wait", for: "1 hour" }], 5],
    ]) {
      const scenario = onTheBrink([{ ...toll, happens }, night]);
      expect(forecast(scenario)).toMatchObject({ simulation: null, anyoneLost: near(1 - 0.5 ** tolls) });
      expect(forecast(scenario, { budget: 0, runs: 1000 }).anyoneLost).toBeCloseTo(1 - 0.5 ** tolls, 1);
    }
  });

  test("plays a prepared scene from a campaign's own clock", () => {
    const campaign = new Rehearsal(openingOf(readScript(onTheBrink([])), seededDice(1)));
    campaign.play(
      { do: "adventure.save", name: "Vigil", steps: [{ scene: "Knell", ...push }] },
      seededDice(1),
    );
    campaign.play({ ...toll, plays: "Knell" }, seededDice(1));
    const found = forecast({ game: "d20", steps: [night] }, { from: campaign.world });
    expect(found).toMatchObject({ simulation: null, anyoneLost: near(7 / 8) });
  });
});

describe("a policy", () => {
  test("says what spending Conviction would change", () => {
    // A reroll is 11 to 20, so it fails 16 half the time.
    const steps = [{ do: "corruption.act", difficulty: 16 }];
    const chanceWith = (take) =>
      forecast({ game: "true20", party: [{ name: "Ada" }], steps }, { take }).party.Ada.corruption[1];
    expect([chanceWith([]), chanceWith(["conviction"])]).toEqual([near(0.75), near(0.375)]);
    expect(() => chanceWith(["convction"])).toThrow(/Did you mean "conviction"/);
  });
});

describe("a forecaster that is asked again", () => {
  test("gives what a new one would, whatever has changed", () => {
    const fear = { do: "fear.inflict", source: "Bell", level: "shaken", for: "1d4 hours" };
    const fork = (weight) => ({ oneOf: [{ ...push, weight }, fear] });
    const forecaster = new Forecaster();
    for (const steps of [
      [fear],
      [fork(1)],
      [fork(3)],
      [fear, { do: "wait", for: "2 hours" }],
      [{ ...push, who: "Bo" }],
      [push],
    ]) {
      const scenario = { ...onTheBrink(steps, [brink("Ada"), brink("Bo")]), ask: ["status", "conditions"] };
      expect(forecaster.forecast(scenario, {}).party).toEqual(forecast(scenario).party);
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

  test("stops at a margin, if it is given one", () => {
    const { simulation } = forecast(onTheBrink([push]), { budget: 0, margin: 0.02 });
    expect(simulation.runs).toBeLessThan(2500);
    expect(simulation.anyoneLostMargin).toBeLessThan(0.0205);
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

  test("takes under to mean under", () => {
    // At +5, DC 10 fails exactly 20% of the time.
    for (const will of [0, 1, 5, 9]) {
      expect(solve(onTheBrink([push], [brink("Ada", { will })]), ["dc"], 0.2).value).toBe(4 + will);
    }
  });

  test("keeps the whole of a simulation's margin under the limit", () => {
    const { value, tried, text } = solve(onTheBrink([push]), ["dc"], 0.22, { budget: 0, runs: 100 });
    const { anyoneLost, margin } = tried.find((each) => each.value === value);
    expect(value).toBeLessThan(5);
    expect(anyoneLost + margin).toBeLessThan(0.22);
    expect(text).toMatch(/surely keeps .* ±/);
  });

  test("turns a DC that is left to its default, and one inside a fork", () => {
    const { dc: _, ...unsaved } = push;
    expect(solve(onTheBrink([unsaved]), ["dc"], 0.22).value).toBe(5);
    const stunned = { ...push, if: { Ada: { conditions: "stunned" } }, dc: undefined };
    expect(solve(onTheBrink([{ do: "dread.aura" }, stunned]), ["steps", 0, "dc"], 0.22).value).toBe(5);
    expect(solve(onTheBrink([{ oneOf: [push, { do: "leave" }] }]), ["dc"], 0.11).value).toBe(5);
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
