import { describe, expect, test } from "vitest";
import { brink, onTheBrink, push } from "../testing/brink.js";
import { solve } from "./solve.js";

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
