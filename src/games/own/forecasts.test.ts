import { expect, test } from "vitest";
import { generator } from "../../engine/dice/seeded.js";
import { holdToEnumeration } from "../../testing/enumerate.js";
import { SOAKING } from "../../testing/monkey.js";
import { ADA } from "../../testing/own-rules.js";
import { randomRuleSet } from "../../testing/random-rules.js";

test("forecasts of random sets agree with plain enumeration", () => {
  const verdicts = Array.from({ length: SOAKING ? 300 : 15 }, (_, seed) => {
    const [between, game] = [generator(seed), seed % 3 ? "any" : "d20"];
    const moves = [
      { do: "rot.face" },
      { do: "rot.bear", dose: "1d3" },
      { do: "rot.spread" },
      { do: "rest" },
      { do: "wait", for: "1 day" },
    ];
    const scenario = {
      game,
      rules: [randomRuleSet(seed, game)],
      party: [
        { ...ADA, rot: 1 },
        { name: "Bo", hope: 6 },
      ].slice(0, between(1, 2)),
      steps: [0, 1, 2].map(() => moves[between(0, 4)]),
      ask: ["rot", "hope", "omens", "nerve", "conditions", "status"],
    };
    return holdToEnumeration(scenario, { mostRuns: 2000 });
  });
  expect(verdicts.filter((verdict) => verdict === "agreed").length).toBeGreaterThan(verdicts.length * 0.7);
}, 60_000);
