import { describe, expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";
import { brink, near, onTheBrink, push } from "../testing/brink.js";
import { riskChart } from "./chart.js";
import { Forecaster, forecast } from "./forecast.js";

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

test("says whose dice were rolled in setting the scene, and what each showed", () => {
  const rules = [{ name: "Nerve", tracks: [{ name: "nerve", start: "3d2" }] }];
  const { party, assumptions } = forecast({ game: "any", rules, party: [{ name: "Ada" }, { name: "Bo" }] });
  for (const name of ["Ada", "Bo"]) {
    const faces = assumptions
      .find((each) => each.includes(`for ${name}.`))
      .match(/\d/g)
      .map(Number);
    expect(faces).toHaveLength(3);
    expect(party[name].nerve).toEqual({ [faces[0] + faces[1] + faces[2]]: 1 });
  }
});
