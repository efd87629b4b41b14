import { describe, expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";
import { brink, near, onTheBrink, push } from "../testing/brink.js";
import { enumerate } from "../testing/enumerate.js";
import { Reckoner } from "./exact/index.js";
import { forecast } from "./forecast.js";
import { Plan } from "./plan.js";
import { Policy } from "./policy.js";
import { simulate } from "./simulated/index.js";
import { Inexact } from "./traced/signals.js";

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
