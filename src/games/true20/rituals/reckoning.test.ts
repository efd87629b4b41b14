import { expect, test } from "vitest";
import { ada } from "../../../testing/true20.js";
import { preview } from "../../../views/preview.js";

const HELPERS = [
  { name: "Bo", cha: 2, wis: -1, skills: ["Knowledge (supernatural) 6"] },
  { name: "Cy", marks: ["confused"] },
];

test.each([
  ["seance", {}],
  ["zombie", { corpse: "Jack", adjust: 6 }],
  ["summon-demon", { level: 1, timeMultiple: 8 }],
  ["exorcism", { entity: "Wisp", timeMultiple: 12 }],
])("the chances in the reckoning of ritual.%s are those of playing it", (id, inputs) => {
  const game = ada(
    { cha: 3, wis: 1, level: 4, adeptLevel: 4, skills: ["Knowledge (supernatural) 1"] },
    { others: HELPERS },
  );
  game.do("entity.describe", { name: "Wisp", will: 4 });
  const step = { do: `ritual.${id}`, ritualist: "Ada", assistants: ["Bo", "Cy"], ...inputs };
  const { picture, odds } = preview(game.campaign.world, step);
  const { success, resisted = 0, disaster } = odds.chances;
  expect(odds.exact).toBe(true);
  expect([picture.lines.at(-1).chance, picture.passes, picture.failsBadly]).toEqual(
    [success + resisted, success + resisted, disaster].map((chance) => expect.closeTo(chance, 12)),
  );
});
