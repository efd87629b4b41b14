import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STEP_KEYS } from "../engine/steps.js";
import { newWorld } from "../engine/world.js";
import { GAMES, rulebookOf } from "../games/index.js";
import { run } from "./run.js";
import { scenarioSchemaText } from "./schema.js";
import { withScenario } from "./yaml.js";

test("the published schema is current (`npm run manual` writes it)", async () => {
  await expect(scenarioSchemaText()).toMatchFileSnapshot("../../examples/scenario.schema.json");
});

test("every reference in the schema leads to a definition", () => {
  const text = scenarioSchemaText();
  const referred = new Set([...text.matchAll(/"#\/definitions\/([^"]+)"/g)].map(([, name]) => name));
  expect([...referred].sort()).toEqual(Object.keys(JSON.parse(text).definitions).sort());
});

test("the manual's scenarios run, and find what they expect", () => {
  const manual = readFileSync("docs/scenarios.md", "utf8");
  const steps = [...manual.matchAll(/^```yaml\n(.*?)^```/gms)].flatMap(([, text]) =>
    withScenario("scenarios.md", text, (scenario) => run(scenario, { seed: 1 }).steps),
  );
  expect(steps.map(({ refused }) => refused !== null)).toEqual([false, false, false, false, true]);
  expect(steps.flatMap(({ unmet }) => unmet)).toEqual([]);
});

test("no action has an input that a step keeps for itself, but those that hold scenes", () => {
  const actions = GAMES.flatMap(({ id }) => rulebookOf(newWorld(id)).actions);
  const clashing = actions.filter(({ inputs }) => STEP_KEYS.some((key) => key in inputs));
  expect(new Set(clashing.map(({ id }) => id))).toEqual(
    new Set(["scene.play", "scene.skip", "adventure.save", "import"]),
  );
});
