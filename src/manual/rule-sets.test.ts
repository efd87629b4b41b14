import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readRuleSet } from "../games/own/read.js";
import { ruleSetSchemaText } from "../games/own/schema.js";
import { run } from "../scenario/run.js";
import { withScenario } from "../scenario/yaml.js";

test("the bundled rule sets are those in examples/rules (`npm run manual` writes them)", async () => {
  const sets = readdirSync("examples/rules")
    .sort()
    .map((file) => readRuleSet(parse(readFileSync(`examples/rules/${file}`, "utf8"))));
  await expect(`// Written by \`npm run manual\` from examples/rules, so that every host has them.
import type { RuleSet } from "./rule-set.js";

export const SHIPPED: readonly RuleSet[] = [
${sets.map((set) => `  ${JSON.stringify(set)},\n`).join("")}];
`).toMatchFileSnapshot("../games/own/generated.ts");
});

test("the schema of rule sets is current", async () => {
  await expect(ruleSetSchemaText()).toMatchFileSnapshot("../../examples/rule-set.schema.json");
});

test("the manual's examples run, and find what they expect", () => {
  const manual = readFileSync("docs/own-rules.md", "utf8");
  const steps = [...manual.matchAll(/^```yaml\n(.*?)^```/gms)].flatMap(([, text]) =>
    withScenario("own-rules.md", text, (scenario) => run(scenario, { seed: 1 }).steps),
  );
  expect(steps.map(({ unmet }) => unmet)).toEqual(Array(7).fill([]));
});
