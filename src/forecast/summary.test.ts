import { describe, expect, test } from "vitest";
import { near, onTheBrink, push } from "../testing/brink.js";
import { forecast } from "./forecast.js";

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
