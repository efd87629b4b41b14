import { expect, test } from "vitest";
import { table } from "../testing/table.js";
import { Remembered } from "./remembered.js";

test("a value is worked out again only when something that it looked at has changed", () => {
  const game = table({ game: "d20", party: [{ name: "Ada" }] });
  const workings = [];
  const names = new Remembered(({ characters }) =>
    workings.push(Object.values(characters).map(({ name }) => name)),
  );
  const steps = [
    ["wait", { for: "1 hour" }],
    ["character.edit", { who: "Ada", con: 12 }],
    ["character.edit", { who: "Ada", name: "Zed" }],
    ["place.add", { name: "Inn" }],
    ["character.add", { name: "Bo" }],
    ["character.remove", { who: "Zed" }],
  ];
  for (const [id, inputs] of steps) names.in(game.do(id, inputs).campaign.world);
  expect(workings).toEqual([["Ada"], ["Zed"], ["Zed", "Bo"], ["Bo"]]);
});
