import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { describeFields } from "../engine/input/field.js";
import { newWorld } from "../engine/world.js";
import { campaignOf, GAMES } from "../games/index.js";
import { breaches, inputShapes, storedShapes } from "../testing/shapes.js";

const PINNED = resolve("src/promises/shapes.txt");

function shapes() {
  const inputs = GAMES.flatMap(({ id: game }) => {
    const campaign = campaignOf({ ...newWorld(game), houseRules: { powersChecks: true } });
    return campaign.rulebook.actions
      .filter(({ internal }) => !internal)
      .map(({ id, inputs }) => [`action ${game} ${id}`, inputShapes(describeFields(inputs, campaign))]);
  });
  return new Map([...inputs, ...storedShapes()].map(([name, words]) => [name, [...new Set(words)].sort()]));
}

test("no input or stored field is lost, retyped or made required (`npm run manual` pins what is new)", async () => {
  const now = shapes();
  const broken = readFileSync(PINNED, "utf8")
    .split("\n")
    .filter(Boolean)
    .flatMap((line) => {
      const [name, words] = line.split(" | ");
      return breaches(words?.split(" ") ?? [], now.get(name) ?? []).map((breach) => `${name}: ${breach}`);
    });
  expect(broken).toEqual([]);
  const written = [...now].map(([name, words]) => (words.length ? `${name} | ${words.join(" ")}` : name));
  await expect(`${written.sort().join("\n")}\n`).toMatchFileSnapshot(PINNED);
});

test.each([
  [[".dc:number"], [".dc:dice"], [".dc:number is gone"]],
  [[".track=corruption", ".track=depravity"], [".track=corruption"], [".track=depravity is gone"]],
  [[".dc:number"], ["!.dc", ".dc:number"], [".dc has become required"]],
  [["!.dc", ".dc:number"], [".dc:number", ".taint:group", "!.taint.track", ".taint.track:choice"], []],
])("%j becoming %j breaks %j", (pinned, now, broken) => {
  expect(breaches(pinned, now)).toEqual(broken);
});
