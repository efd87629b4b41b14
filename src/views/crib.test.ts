import { expect, test } from "vitest";
import { emptyCampaign, GAMES } from "../games/index.js";
import { cribView } from "./crib.js";

test.each(GAMES)("the GM's screen for $name has every rule and table that it names", ({ id, crib }) => {
  const titles = cribView(emptyCampaign(id)).boxes.map(({ title }) => title);
  expect(titles).toEqual(crib.map((box) => box.title ?? box));
});
