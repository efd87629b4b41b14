import { describe, expect, test } from "vitest";
import { inMill } from "../../../../testing/sites.js";
import { table } from "../../../../testing/table.js";
import { preview } from "../../../../views/preview.js";
import { sitePicture } from "../picture.js";
import { THEMES } from "./themes/index.js";

const empty = (game = "break") => table({ game, party: [{ name: "Ana" }] });
const newest = ({ campaign }) => sitePicture(campaign.places.at(-1));
const proposed = ({ campaign }, inputs) => preview(campaign.world, { do: "site.invent", ...inputs }).picture;
const SEEDS = [...Array(12).keys()];

function reachable({ points, entrance }) {
  const reached = new Set([entrance]);
  for (const name of reached)
    for (const link of points.find((each) => each.name === name).links) reached.add(link);
  return [...reached];
}

test("there are eight themes, and no omen is told twice among them", () => {
  const omens = THEMES.flatMap(({ omens, stories }) => [
    ...omens.map((omen) => [omen].flat()[0]),
    ...stories.flatMap(({ errands }) => errands.map(({ hint }) => hint)),
  ]);
  expect(THEMES).toHaveLength(8);
  expect(new Set(omens).size).toBe(8 * 16);
});

describe.each(THEMES.map(({ id }) => id))("the %s theme", (theme) => {
  test.each([
    ["small", 5],
    ["medium", 8],
    ["large", 12],
  ])("makes a %s site of %i connected points, with a rite that crosses it", (size, count) => {
    const rites = SEEDS.map((seed) => {
      const site = newest(empty().do("site.invent", { theme, size, seed }));
      const stops = site.ghost.tasks.map(({ point }) => point);
      expect(reachable(site)).toHaveLength(count);
      expect(new Set(stops).size).toBe(3);
      expect(stops.at(-1)).toBe(site.depths);
      expect(site.ghost.omens.filter(({ hint }) => hint)).toHaveLength(3);
      return site.ghost.rite;
    });
    expect(new Set(rites).size).toBe(2);
  });
});

test.each(["break", "d20", "true20", "adnd2e"])(
  "the site that is previewed is the one added, in %s",
  (game) => {
    const { name, ghost, points } = proposed(empty(game), { seed: 7 });
    const played = empty(game).do("site.invent", { seed: 7 });
    expect(played.campaign.places.at(-1).name).toBe(name);
    expect(newest(played)).toMatchObject({ ghost, points });
  },
);

test("an invented ghost can be saved again as it stands, and laid to rest with no map", () => {
  const played = empty().do("site.invent", { name: "Here", size: "paper", manifests: "departs" });
  const { ghost, points } = newest(played);
  expect(points).toEqual([]);
  expect(newest(played.do("site.edit", { ghost })).ghost).toEqual(ghost);
  played.do("enter", { place: "Here" }).do("site.task").do("site.task").do("site.task");
  expect(newest(played).haunt.state).toBe("gone");
});

test("names never run out", () => {
  const played = empty();
  for (let count = 0; count < 7; count++) played.do("site.invent", { theme: "frozen", seed: 1 });
  expect(played.campaign.places).toHaveLength(7);
});

test("a place keeps its own map, and the rite is tied to it", () => {
  const mill = inMill();
  const { points } = newest(mill);
  const site = newest(mill.do("site.invent", { place: "Mill" }));
  expect(site.points).toEqual(points);
  expect(site.ghost.tasks.map(({ point }) => point).sort()).toEqual(["Loft", "Wheel pit", "Yard"]);
});

test("a line keeps out themes and omens, and a theme that the GM insists on is flagged", () => {
  const lines = ["drowning", "fire", "body-horror"];
  const played = empty();
  for (const subject of lines) played.do("boundary.set", { subject });
  const tags = SEEDS.flatMap((seed) => proposed(played, { seed }).ghost.omens.flatMap((omen) => omen.tags));
  expect(tags.filter((tag) => lines.includes(tag))).toEqual([]);
  expect(proposed(played, { theme: "drowned" }).crosses).toEqual(["drowning"]);
});
