import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { featuresAt, forPlayers, keyOfMap } from "./battle-map.js";
import { beneath } from "./chambers.js";
import { beside, encloses, Squares, squaresOf } from "./grid.js";
import { drawMap } from "./ink/index.js";
import { mapOf } from "./plan.js";
import { levelOf } from "./sheet.js";

const EXTRAS = ["charnel-house", "potters-field", "mass-grave", "charnel-pit", "plague-pit"];
const STONES = ["gravestone", "flat-gravestone", "cenotaph"];
const plan = (site, seed, more = {}) => ({ site, seed, width: 30, height: 24, extras: [], ...more });
const many = (site, count) => Array.from({ length: count }, (_, seed) => mapOf(plan(site, seed)));
const assorted = (site) =>
  Array.from({ length: 12 }, (_, seed) =>
    mapOf(
      plan(site, seed, {
        width: 20 + (seed % 4) * 5,
        height: 20 + (seed % 3) * 4,
        extras: seed % 2 ? EXTRAS : [],
      }),
    ),
  );
const ofKind = (map, ...kinds) => map.features.filter(({ kind }) => kinds.includes(kind));
const cells = ({ x, y, w, h }) =>
  Array.from({ length: w * h }, (_, index) => [x + (index % w), y + Math.floor(index / w)]);
const around = ([x, y]) => [
  [x + 1, y],
  [x - 1, y],
  [x, y + 1],
  [x, y - 1],
];

/** The squares, as "x,y", that can be walked to from `start`. */
function walk(start, open, blocked) {
  const free = new Set(open.flatMap(cells).map(String));
  for (const cell of blocked.flatMap(cells)) free.delete(String(cell));
  const reached = new Map([[String(start), start]]);
  for (const cell of reached.values()) {
    for (const next of around(cell)) if (free.has(String(next))) reached.set(String(next), next);
  }
  return (cell) => reached.has(String(cell));
}

describe.each([
  ["new", { gravestone: 25, mausoleum: 5, statue: 10, tree: 5, wall: 5, vault: 5 }],
  ["moderate", { gravestone: 50, mausoleum: 10, statue: 15, tree: 5, wall: 5, vault: 10 }],
  // 75, 20, 20, 5 and 5 come to 125, and are scaled to 100. Vaults lie beneath, and keep their 15.
  ["ancient", { gravestone: 60, mausoleum: 16, statue: 16, tree: 4, wall: 4, vault: 15 }],
])("a graveyard of %s age", (age, shares) => {
  const maps = many(age, 40);

  test("gives each feature its share of the squares inside the wall", () => {
    const kinds = { gravestone: STONES, vault: ["vault", "crypt"] };
    for (const map of maps) {
      for (const [name, percent] of Object.entries(shares)) {
        const covered = ofKind(map, ...(kinds[name] ?? [name])).flatMap(cells);
        const inside = covered.filter(([x, y]) => x >= 2 && x < 28 && y >= 2 && y < 21);
        expect(
          Math.abs((100 * inside.length) / (26 * 19) - percent),
          `${name}, seed ${map.seed}`,
        ).toBeLessThan(1);
      }
      expect(ofKind(map, "massive-tree")).toHaveLength(1);
    }
  });

  test("has a quarter of its stonework damaged, only if it is ancient", () => {
    for (const kind of ["gravestone", "mausoleum", "statue", "wall"]) {
      const all = maps.flatMap((map) => ofKind(map, kind));
      const share = all.filter(({ damaged }) => damaged).length / all.length;
      expect(Math.abs(share - (age === "ancient" ? 0.25 : 0)), kind).toBeLessThan(
        kind === "mausoleum" ? 0.1 : 0.03,
      );
    }
  });

  test("builds no wall two squares thick", () => {
    for (const map of maps) {
      const walls = new Set(ofKind(map, "wall").flatMap(cells).map(String));
      const isThick = ({ x, y }) => cells({ x, y, w: 2, h: 2 }).every((cell) => walls.has(String(cell)));
      expect(ofKind(map, "wall").filter(isThick)).toEqual([]);
    }
  });

  test("lets the gate reach every mausoleum door, every vault and every grave", () => {
    for (const map of assorted(age)) {
      const [gate] = ofKind(map, "lich-gate");
      const buildings = ofKind(map, "mausoleum", "charnel-house");
      const whole = { x: 0, y: 0, w: map.width, h: map.height };
      const reached = walk(
        [gate.x, gate.y],
        [whole],
        [...buildings, ...ofKind(map, "statue", "wall", "massive-tree")],
      );
      for (const { x, y, w, h, facing } of buildings) {
        const [midX, midY] = [x + (w - 1) / 2, y + (h - 1) / 2];
        const doorstep = {
          north: [midX, y - 1],
          south: [midX, y + h],
          west: [x - 1, midY],
          east: [x + w, midY],
        };
        expect(reached(doorstep[facing])).toBe(true);
      }
      expect(
        ofKind(map, ...STONES)
          .flatMap(cells)
          .every(reached),
      ).toBe(true);
      for (const vault of ofKind(map, "vault", "crypt")) {
        const stacks = cells(vault).map(([x, y]) => featuresAt(map, { x, y }).map(({ kind }) => kind));
        const isWayIn = (here) =>
          (here.includes("secret-door") && here.includes("flat-gravestone")) ||
          (here.includes("stairs") && here.includes("mausoleum"));
        expect(stacks.filter(isWayIn)).toHaveLength(1);
      }
    }
  });
});

test("a graveyard has the extras that were asked for, and no others", () => {
  const extrasOf = (map) => EXTRAS.filter((kind) => ofKind(map, kind).length);
  expect(extrasOf(mapOf(plan("new", 1, { width: 20, height: 20, extras: EXTRAS })))).toEqual(EXTRAS);
  expect(extrasOf(mapOf(plan("ancient", 1, { extras: ["plague-pit"] })))).toEqual(["plague-pit"]);
});

test("every vault under a graveyard has stairs and a coffin, and only a crypt has an altar", () => {
  for (const map of many("ancient", 4).map((each) => beneath(each))) {
    for (const vault of ofKind(map, "vault", "crypt")) {
      const within = cells(vault).flatMap(([x, y]) => featuresAt(map, { x, y }).map(({ kind }) => kind));
      expect(within).toEqual(expect.arrayContaining(["stairs", "sarcophagus"]));
      expect(within.includes("altar")).toBe(vault.kind === "crypt");
    }
  }
});

test.each(["dug", "natural"])(
  "in a %s catacomb the stairs reach every tomb, and the temple has none",
  (site) => {
    for (const map of [...assorted(site), ...many(site, 30)]) {
      const [stairs] = ofKind(map, "stairs");
      const rooms = ofKind(map, "vault", "crypt", "tomb-chamber", "temple");
      const floor = [stairs, ...rooms, ...ofKind(map, "passage", "stone-door", "secret-door")];
      const reached = walk([stairs.x, map.height - 1], floor, ofKind(map, "sarcophagus", "altar", "pillar"));
      const tombs = ofKind(map, "sarcophagus", "sealed-grave", "ossuary-shelf", "floor-grave");
      expect(tombs.filter((tomb) => !cells(tomb).flatMap(around).some(reached))).toEqual([]);
      expect(rooms.every((room) => cells(room).some(reached))).toBe(true);
      expect(ofKind(map, "crypt").length).toBeGreaterThan(0);
      const temple = ofKind(map, "temple").flatMap(cells).map(String);
      expect(temple).toHaveLength(45);
      expect(tombs.flatMap(cells).filter((cell) => temple.includes(String(cell)))).toEqual([]);
    }
  },
);

// A campaign keeps only the plan, so a change to the generator would move the tombs under a GM's notes.
test("a plan goes on giving the map that it always has", () => {
  const digest = (site) =>
    hash(
      "md5",
      JSON.stringify(
        mapOf(plan(site, 1, { extras: EXTRAS })).features.map(({ kind, x, y, w, h }) => [kind, x, y, w, h]),
      ),
    ).slice(0, 8);
  expect(["new", "moderate", "ancient", "dug", "natural"].map(digest).join(" ")).toMatchInlineSnapshot(
    `"b401fdec 9acacb3d 8046e642 d6193b16 3ce89c5f"`,
  );
});

describe("the drawing", () => {
  const drawn = (map, players) => drawMap(map, { players, pixels: 70, grid: true });

  test("is the same for the same seed, and a whole number of squares", () => {
    const svg = drawn(mapOf(plan("moderate", 5)), false);
    expect(drawn(mapOf(plan("moderate", 5)), false)).toBe(svg);
    expect(drawn(mapOf(plan("moderate", 6)), false)).not.toBe(svg);
    expect(svg).toContain('width="2100" height="1680"');
    expect(svg).not.toMatch(/NaN|undefined/);
  });

  test.each(["ancient", "dug"])("shows players the same %s map whether or not it has secrets", (site) => {
    const map = many(site, 6).find(({ features }) => features.some(({ kind }) => kind === "secret-door"));
    const innocent = { ...map, features: map.features.filter(({ secret }) => !secret) };
    expect(ofKind(forPlayers(map), "secret-door")).toEqual([]);
    expect(drawn(map, true)).toBe(drawn(innocent, true));
    expect(drawn(map, false)).not.toBe(drawn(innocent, false));
  });
});

test.each(["dug", "natural"])("no passage on a players' %s map ends at a secret door", (site) => {
  const maps = many(site, 43).filter((map) => ofKind(map, "secret-door").length);
  expect(maps.length).toBeGreaterThan(10);
  for (const map of maps) {
    const { features } = forPlayers(map);
    const floor = new Squares(features.filter(({ kind }) => !/grave|shelf/.test(kind)).flatMap(squaresOf));
    const outside = beside(ofKind(map, "secret-door")[0]).filter((square) => floor.has(square));
    expect(outside).toHaveLength(1);
    expect(beside(outside[0]).filter((square) => floor.has(square)).length).toBeGreaterThan(1);
  }
});

test("a players' map of the vaults has only those that they have found", () => {
  const plan = { site: "ancient", seed: 42, width: 30, height: 24, extras: [] };
  const [first, ...others] = keyOfMap(levelOf({ plan, vaults: true, players: false }));
  const shown = (found) => forPlayers(levelOf({ plan, vaults: true, players: true, found })).features;
  expect(others.length).toBeGreaterThan(1);
  expect(shown([])).toEqual([]);
  expect(shown([first.number]).length).toBeGreaterThan(1);
  expect(shown([first.number]).filter((feature) => !encloses(first, feature))).toEqual([]);
});
