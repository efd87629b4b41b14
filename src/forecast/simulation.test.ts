import { describe, expect, test } from "vitest";
import { brink, onTheBrink, push } from "../testing/brink.js";
import { forecast } from "./forecast.js";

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

test("someone who is renamed on the way keeps one row, and the blame stays with the scene that did it", () => {
  const steps = [push, { do: "character.edit", who: "Ada", name: "Zed" }];
  const { lost, party, scenes } = forecast(onTheBrink(steps), { runs: 400 });
  expect(lost).toEqual({ Ada: expect.closeTo(0.5, 1) });
  expect(Object.keys(party)).toEqual(["Ada"]);
  expect(scenes.map(({ brings }) => brings?.name)).toEqual(["Ada", undefined]);
});
