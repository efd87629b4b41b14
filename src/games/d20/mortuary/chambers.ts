import type { BattleMap, Feature, FeatureKind } from "./battle-map.js";
import {
  type Area,
  beside,
  covers,
  DIRECTIONS,
  encloses,
  joined,
  middleOf,
  ringOf,
  type Square,
  Squares,
  STEPS,
  single,
  squaresOf,
  toward,
} from "./grid.js";
import { Luck } from "./luck.js";

/** What stands in a chamber. It leaves every way in clear, and every part of the floor within reach. */
export function furnish(chamber: Feature, waysIn: readonly Square[], luck: Luck): Feature[] {
  const floor = new Squares(squaresOf(chamber));
  const furniture: Feature[] = [];
  const put = (kind: FeatureKind, area: Area): boolean => {
    const squares = squaresOf(area);
    const isOpen = (square: Square): boolean => floor.has(square) && !covers(area, square);
    const fits = squares.every((square) => floor.has(square)) && waysIn.every(isOpen);
    const isReached = (piece: Area): boolean => squaresOf(piece).flatMap(beside).some(isOpen);
    if (!fits || !joined([...floor].filter(isOpen), isOpen) || ![area, ...furniture].every(isReached))
      return false;
    for (const square of squares) floor.delete(square);
    furniture.push({ ...area, kind, secret: chamber.secret });
    return true;
  };
  const { kind, x, y, w, h } = chamber;
  const middle = middleOf(chamber);
  const lying = (square: Square): Area => (w >= h ? { ...square, w: 1, h: 2 } : { ...square, w: 2, h: 1 });
  const central = (square: Square): number => -Math.hypot(square.x - middle.x, square.y - middle.y);

  if (kind === "temple" || kind === "crypt") {
    const ends =
      w > h
        ? [
            { x, y: middle.y },
            { x: x + w - 1, y: middle.y },
          ]
        : [{ x: middle.x, y }];
    [...ends, ...luck.shuffled(floor, central)].some((square) => put("altar", single(square)));
  }
  if (kind === "temple") {
    for (let along = 1; along < w - 1; along += 2) {
      for (const row of [y + 1, y + h - 2]) put("pillar", single({ x: x + along, y: row }));
    }
  } else if (kind === "tomb-chamber") {
    luck.shuffled(floor, central).some((square) => put("sarcophagus", lying(square)));
  } else {
    const alongWalls = squaresOf(chamber).filter((square) =>
      w >= h
        ? (square.x - x) % 2 === 0 && (square.y === y || (h > 4 && square.y === y + h - 2))
        : (square.y - y) % 2 === 0 && (square.x === x || (w > 4 && square.x === x + w - 2)),
    );
    for (const square of alongWalls) put("sarcophagus", lying(square));
    if (!furniture.some((piece) => piece.kind === "sarcophagus")) {
      [...floor].some((square) => put("sarcophagus", lying(square)));
    }
  }
  return furniture;
}

/** Graves and shelves cut into the rock beside the floor, in this percentage of the squares that have room. */
export function carveNiches(
  map: Area,
  floor: Squares,
  spared: readonly Area[],
  luck: Luck,
  percent: number,
): Feature[] {
  const temples = new Squares(spared.flatMap(ringOf));
  return squaresOf(map).flatMap((square): Feature[] => {
    const [facing, ...others] = luck.shuffled(DIRECTIONS.filter((side) => floor.has(toward(square, side))));
    const isCorner = others.some((side) => facing && STEPS[side][0] !== -STEPS[facing][0]);
    if (!facing || isCorner || floor.has(square) || temples.has(square) || !luck.percent(percent)) return [];
    return [{ ...single(square), facing, kind: luck.percent(45) ? "sealed-grave" : "ossuary-shelf" }];
  });
}

/** A graveyard's vaults as a map of their own, on the same grid. Those that are not `found` stay secret. */
export function beneath(map: BattleMap, found?: readonly number[]): BattleMap {
  const luck = new Luck(map.seed);
  const ways = map.features.filter(({ kind }) => kind === "secret-door" || kind === "stairs");
  const features = map.features
    .filter(({ kind }) => kind === "vault" || kind === "crypt")
    .flatMap((buried): Feature[] => {
      const secret = found !== undefined && !found.includes(buried.number ?? 0);
      const vault = { ...buried, secret };
      const stairs = ways.filter((way) => encloses(vault, way)).map(single);
      return [
        vault,
        ...stairs.map(
          (area): Feature => ({
            ...area,
            kind: "stairs",
            secret,
            facing: area.y === vault.y ? "south" : "north",
          }),
        ),
        ...furnish(vault, stairs, luck),
      ];
    });
  return { ...map, title: `${map.title}: the vaults`, ground: "masonry", features };
}
