import { type BattleMap, type Feature, type FeatureKind, keyed } from "./battle-map.js";
import {
  type Area,
  covers,
  grown,
  middleOf,
  overlap,
  ringOf,
  type Square,
  single,
  squaresOf,
} from "./grid.js";
import { Luck } from "./luck.js";
import { buildMausoleums, digVaults } from "./tombs.js";
import { Yard } from "./yard.js";

/** Percent of the squares inside the wall. The book's ancient column is too full, and is scaled to fit. */
const SHARES = {
  new: { gravestone: 25, mausoleum: 5, statue: 10, tree: 5, wall: 5, vault: 5 },
  moderate: { gravestone: 50, mausoleum: 10, statue: 15, tree: 5, wall: 5, vault: 10 },
  ancient: { gravestone: 60, mausoleum: 16, statue: 16, tree: 4, wall: 4, vault: 15 },
} as const;

type Age = keyof typeof SHARES;

const OUTSIDE_THE_WALL = ["potters-field", "mass-grave", "charnel-pit", "plague-pit"] as const;

const WEATHERING: readonly FeatureKind[] = [
  "gravestone",
  "flat-gravestone",
  "cenotaph",
  "mausoleum",
  "charnel-house",
  "statue",
  "wall",
];

interface GraveyardPlan {
  readonly age: Age;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly extras: readonly FeatureKind[];
}

export function graveyard({ age, seed, width, height, extras }: GraveyardPlan): BattleMap {
  const [luck, shares] = [new Luck(seed), SHARES[age]];
  const outcasts = OUTSIDE_THE_WALL.filter((kind) => extras.includes(kind));
  const yard = new Yard({ x: 2, y: 2, w: width - 4, h: height - (outcasts.length ? 7 : 5) }, luck);
  const gate = { x: middleOf(yard.area).x - 1 + luck.between(-1, 1), y: 2 + yard.area.h, w: 3, h: 2 };

  layPaths(yard, gate.x + 1);
  buildMausoleums(yard, yard.share(shares.mausoleum), extras.includes("charnel-house"));
  plantMassiveTree(yard);
  wallFamilyPlots(yard, yard.share(shares.wall));
  raiseStatues(yard, yard.share(shares.statue));
  plantTrees(yard, yard.share(shares.tree));
  const paving = age === "ancient" ? [...yard.paths].map((square) => at(square, "flat-gravestone")) : [];
  setGravestones(yard, yard.share(shares.gravestone) - paving.length);

  const road = { x: gate.x + 1, y: gate.y, w: 1, h: height - gate.y };
  const features = [
    ...[...yard.paths, ...squaresOf(road)].map((square) => at(square, "path")),
    ...paving,
    ...outside(outcasts, gate, width),
    ...lichWall(yard, gate),
    ...yard.features,
  ].map((feature) =>
    age === "ancient" && WEATHERING.includes(feature.kind) && luck.percent(25)
      ? { ...feature, damaged: true }
      : feature,
  );
  const vaults = digVaults(yard, yard.share(shares.vault));
  const title = { new: "A new graveyard", moderate: "An old graveyard", ancient: "An ancient graveyard" }[
    age
  ];
  return { title, seed, width, height, ground: "turf", features: keyed([...features, ...vaults], seed) };
}

function at(square: Square, kind: FeatureKind): Feature {
  return { ...single(square), kind };
}

/** An avenue from the gate, and a walk off each side of it for every twelve rows or so. */
function layPaths({ area, luck, paths }: Yard, avenue: number): void {
  const walks = Math.max(1, Math.round(area.h / 12));
  const lanes: Area[] = [{ x: avenue, y: area.y + 4, w: 1, h: area.h - 4 }];
  for (let walk = 1; walk <= walks; walk++) {
    const row = (): number =>
      area.y + Math.max(4, Math.round((area.h * walk) / (walks + 1)) + luck.between(-2, 1));
    const [west, east] = [area.x + luck.between(3, 5), area.x + area.w - luck.between(3, 5)];
    lanes.push(
      { x: west, y: row(), w: avenue - west, h: 1 },
      { x: avenue, y: row(), w: east - avenue, h: 1 },
    );
  }
  for (const square of lanes.flatMap(squaresOf)) paths.add(square);
}

function plantMassiveTree(yard: Yard): void {
  const spots = yard.luck.shuffled(yard.free, (square) => Number(yard.fromWall(square) === 1));
  spots.some((square) => yard.build(at(square, "massive-tree")));
}

/** The table's share of wall goes to low walls around family plots, each with a gap to walk in by. */
function wallFamilyPlots(yard: Yard, squares: number): void {
  const detail = "A family plot's wall, 4 feet high.";
  for (const corner of yard.luck.shuffled(yard.free)) {
    const left = squares - yard.squaresUnder("wall");
    if (left < 3) return;
    const plot = { ...corner, w: yard.luck.between(2, 4), h: yard.luck.between(2, 3) };
    const gap = { x: middleOf(plot).x, y: plot.y + (yard.luck.percent(50) ? plot.h : -1) };
    const ring = ringOf(plot).filter((square) => covers(yard.area, square));
    if (!covers(yard.area, gap) || ![...ring, ...squaresOf(plot)].every((square) => yard.isFree(square)))
      continue;
    const walls = ring.filter(({ x, y }) => x !== gap.x || y !== gap.y);
    if (walls.length > left + 1 || doublesAWall(yard, plot)) continue;
    for (const square of walls) yard.build({ ...at(square, "wall"), detail });
    yard.paths.add(gap);
  }
}

/** A plot may use the outer wall as one of its own, but builds none right alongside that or another plot's. */
function doublesAWall({ area, features }: Yard, plot: Area): boolean {
  const margins = [
    plot.x - area.x,
    plot.y - area.y,
    area.x + area.w - plot.x - plot.w,
    area.y + area.h - plot.y - plot.h,
  ];
  return (
    margins.includes(1) || features.some((other) => other.kind === "wall" && overlap(grown(plot, 2), other))
  );
}

/** Great monuments and effigy tombs first. Single figures then line the paths and the wall. */
function raiseStatues(yard: Yard, squares: number): void {
  const statues = (w: number, h: number, favour: (square: Square) => number): Feature[] =>
    yard.luck.shuffled(yard.free, favour).map((square) => ({ ...square, w, h, kind: "statue" }));
  const spaced = (square: Square): number =>
    (square.x + square.y) % 2 ? -1 : yard.pathsBeside(square) * 0.5 + Number(!yard.fromWall(square)) * 0.4;
  yard.fill(squares * 0.25, statues(2, 2, spaced));
  yard.fill(squares * 0.35, statues(1, 2, spaced));
  yard.fill(squares - yard.squaresUnder("statue"), statues(1, 1, spaced));
}

function plantTrees(yard: Yard, squares: number): void {
  const shade = yard.features.filter(({ kind }) => kind === "massive-tree").map((tree) => grown(tree, 3));
  const spots = yard.luck.shuffled(yard.free, (square) =>
    shade.some((area) => covers(area, square)) ? -1 : Number(!yard.fromWall(square)) * 0.12,
  );
  yard.fill(
    squares,
    spots.map((square) => at(square, "tree")),
  );
}

/** Graves spread from the oldest corner in rows, and are packed between the rows only as room runs out. */
function setGravestones(yard: Yard, squares: number): void {
  const { luck, area } = yard;
  const oldest = luck.pick(yard.free);
  const favour = ({ x, y }: Square): number =>
    (y % 2) * 1.2 - (2.5 * Math.hypot(x - oldest.x, y - oldest.y)) / (area.w + area.h);
  const kind = (): FeatureKind =>
    luck.percent(12) ? "flat-gravestone" : luck.percent(3) ? "cenotaph" : "gravestone";
  yard.fill(
    squares,
    luck.shuffled(yard.free, favour).map((square) => at(square, kind())),
  );
}

function lichWall({ area, luck }: Yard, gate: Area): Feature[] {
  const detail = `${luck.percent(20) ? "Superior masonry" : "Masonry"}, ${luck.between(4, 8)} feet high.`;
  const wall = ringOf(area).filter((square) => !covers(gate, square));
  return [...wall.map((square) => ({ ...at(square, "wall"), detail })), { ...gate, kind: "lich-gate" }];
}

/** The unhallowed strip on each side of the road. */
function outside(kinds: readonly FeatureKind[], gate: Area, width: number): Feature[] {
  const sides = [
    { x: 1, w: gate.x - 2 },
    { x: gate.x + 4, w: width - gate.x - 5 },
  ];
  return sides.flatMap((side, parity) => {
    const here = kinds.filter((_, index) => index % 2 === parity);
    const room = Math.floor((side.w + 1) / here.length);
    return here.map((kind, index) => {
      const w = kind === "potters-field" ? room - 1 : Math.min(room - 1, 5);
      return { kind, x: side.x + index * room + Math.floor((room - 1 - w) / 2), y: gate.y + 1, w, h: 3 };
    });
  });
}
