import { describe, expect, test } from "vitest";
import { inMill, MILL } from "../../../testing/sites.js";
import { exploredMap, sitePicture } from "./picture.js";

const pictureOf = (mill) => sitePicture(mill.campaign.places[0]);
const linksOf = ({ points }) => Object.fromEntries(points.map(({ name, links }) => [name, links]));

describe("editing the map", () => {
  test("a link is made and unmade at both ends", () => {
    const mill = inMill().do("site.point.edit", { point: "Loft", links: ["Gate"] });
    expect(linksOf(pictureOf(mill))).toEqual({
      Gate: ["Yard", "Loft"],
      Yard: ["Gate", "Wheel pit"],
      "Wheel pit": ["Yard"],
      Loft: ["Gate"],
    });
  });

  test("a new name reaches the token, the links, the ends, the visits, the strays and the rite", () => {
    const mill = inMill({ haunted: { ...MILL, ghost: { tasks: [{ task: "Knock", point: "Gate" }] } } });
    mill.do("site.move", { to: "Yard" }).do("site.put", { who: "Bo", point: "Gate" });
    mill
      .do("site.point.edit", { point: "Gate", name: "Arch" })
      .do("site.point.edit", { point: "Yard", name: "Court" });
    const picture = pictureOf(mill);
    expect(picture).toMatchObject({
      token: "Court",
      entrance: "Arch",
      visited: ["Arch", "Court"],
      strays: [{ name: "Bo", point: "Arch" }],
      ghost: { tasks: [{ point: "Arch" }] },
    });
    expect(linksOf(picture).Arch).toEqual(["Court"]);
  });

  test("removing the party's point puts it at the entrance", () => {
    const mill = inMill().do("site.move", { to: "Yard" }).do("site.point.remove", { point: "Yard" });
    expect(mill.sheet().point).toBe("Gate");
    expect(linksOf(pictureOf(mill))).toEqual({ Gate: [], "Wheel pit": [], Loft: [] });
  });

  test("the depths are the last point, until the GM names them", () => {
    const mill = inMill({ haunted: {} })
      .do("site.point.add", { name: "Door" })
      .do("site.point.add", { name: "Pit" });
    expect(pictureOf(mill)).toMatchObject({ entrance: "Door", depths: "Pit", token: "Door" });
    mill.do("site.point.edit", { point: "Pit", end: "depths" }).do("site.point.add", { name: "Closet" });
    expect(pictureOf(mill).depths).toBe("Pit");
  });

  test("a wrong name is pointed out", () => {
    expect(() => inMill().do("site.point.add", { name: "loft" })).toThrow('Two points are called "loft".');
    expect(() => inMill().do("site.point.edit", { point: "Gate", name: "Yard" })).toThrow("Two points");
    expect(() => inMill().do("site.point.add", { name: "Shed", links: "Yarf" })).toThrow(
      'Did you mean "Yard"?',
    );
  });

  test("editing the ghost leaves the map, the count of moves and the rest of the haunt alone", () => {
    const mill = inMill({ haunted: { ...MILL, difficulty: 17 } }).do("site.move", { to: "Yard" });
    const { ghost: _, haunt, ...rest } = pictureOf(mill);
    mill.do("site.edit", { ghost: "Dusty", throwsTo: "entrance" });
    expect(pictureOf(mill)).toMatchObject({
      ...rest,
      ghost: { name: "Dusty" },
      haunt: { ...haunt, throwsTo: "entrance" },
    });
  });
});

describe("points with no position", () => {
  test("run from the entrance on the left", () => {
    const [gate, yard, pit, loft] = pictureOf(inMill()).points;
    expect([gate.x < yard.x, yard.x < pit.x, pit.x === loft.x, pit.y < loft.y]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  test.each([
    ["a chain", (index) => [`P${index - 1}`]],
    ["a star", () => ["P0"]],
    ["a scatter", () => []],
  ])("never share a spot in %s of 60", (_, linksAt) => {
    const written = Array.from({ length: 60 }, (_, index) => ({
      name: `P${index}`,
      links: index ? linksAt(index) : [],
    }));
    const { points } = pictureOf(inMill({ haunted: { points: written } }));
    expect(new Set(points.map(({ x, y }) => `${x} ${y}`)).size).toBe(60);
    expect(points.flatMap(({ x, y }) => [x, y]).filter((value) => !(value >= 0 && value <= 100))).toEqual([]);
  });
});

test("the picture says whether the next move haunts", () => {
  const mill = inMill();
  const due = () => pictureOf(mill).nextMoveHaunts;
  expect([due(), mill.do("site.move", { to: "Yard" }) && due(), mill.do("site.placate") && due()]).toEqual([
    false,
    true,
    false,
  ]);
});

test("the explored map is the same whatever lies beyond it", () => {
  const seen = (offset, ...beyond) => {
    const points = [
      { name: "Gate", x: offset, y: 0, links: ["Yard"], notes: `Secret ${offset}` },
      { name: "Yard", x: offset + 20, y: 40, danger: beyond.length },
      ...beyond.map((name) => ({ name, links: ["Yard"] })),
    ];
    return exploredMap(inMill({ haunted: { points } }).do("site.move", { to: "Yard" }).campaign.places[0]);
  };
  expect(seen(0, "Loft", "Pit")).toEqual(seen(70));
  expect(linksOf(seen(0, "Loft"))).toEqual({ Gate: ["Yard"], Yard: ["Gate"] });
});
