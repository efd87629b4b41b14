import { type BattleMap, type Feature, type FeatureKind, forPlayers } from "../battle-map.js";
import { Squares, squaresOf } from "../grid.js";
import { door, lichGate, mausoleum, niche, stairs, wall } from "./buildings.js";
import { badge, hiddenRoom } from "./marks.js";
import { altar, flatStone, gravestone, pillar, sarcophagus, statue } from "./memorials.js";
import { massiveTree, pit, pottersField, tree, turf } from "./outdoors.js";
import { centreOf, every, INK, moved, Pen, SQUARE, TURNS, tag } from "./pen.js";
import { excavation } from "./underground.js";

export interface Drawing {
  /** The players' version has roofs on, and no secrets or numbers. */
  readonly players: boolean;
  /** Pixels to a square. The picture is a whole number of squares, with no margin. */
  readonly pixels: number;
  /** Off for a virtual tabletop that rules its own. */
  readonly grid: boolean;
}

interface Surroundings {
  readonly isRoofed: boolean;
  readonly walls: Squares;
}

/** Kinds that are missing here are part of the ground. */
const FIGURES: Partial<Record<FeatureKind, (pen: Pen, feature: Feature, around: Surroundings) => string>> = {
  gravestone,
  cenotaph: gravestone,
  "flat-gravestone": flatStone,
  "floor-grave": flatStone,
  statue,
  tree,
  "massive-tree": massiveTree,
  wall: (pen, feature, { walls }) => wall(pen, feature, walls),
  "lich-gate": (pen, _, { isRoofed }) => lichGate(pen, isRoofed),
  mausoleum: (pen, feature, { isRoofed }) => mausoleum(pen, feature, isRoofed),
  "charnel-house": (pen, feature, { isRoofed }) => mausoleum(pen, feature, isRoofed),
  "potters-field": pottersField,
  "mass-grave": pit,
  "charnel-pit": pit,
  "plague-pit": pit,
  stairs: (_, feature) => stairs(feature),
  "stone-door": (pen, { facing = "south" }) => moved([0, 0], TURNS[facing], door(pen)),
  "secret-door": () => badge("S"),
  "sealed-grave": niche,
  "ossuary-shelf": niche,
  sarcophagus: (pen, feature) => sarcophagus(pen, feature),
  altar,
  pillar,
};

/** What overhangs its neighbours is drawn after them. */
const OVERHEAD: readonly FeatureKind[] = ["lich-gate", "tree", "massive-tree", "secret-door"];

/** The map as an inked SVG picture, which needs no font, image or script. */
export function drawMap(whole: BattleMap, { players, pixels, grid }: Drawing): string {
  const map = players ? forPlayers(whole) : whole;
  const { features, seed, width, height } = map;
  const walls = new Squares(
    features.filter(({ kind }) => kind === "wall" || kind === "lich-gate").flatMap(squaresOf),
  );
  const figures = features
    .toSorted((a, b) => OVERHEAD.indexOf(a.kind) - OVERHEAD.indexOf(b.kind))
    .flatMap((feature) => {
      const figure = FIGURES[feature.kind]?.(new Pen(seed, feature), feature, { isRoofed: players, walls });
      return figure ? [moved(centreOf(feature), 0, figure)] : [];
    });
  const numbered = features.filter(({ number }) => number);
  const ruled = grid ? gridOf(map) : "";
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width: width * pixels,
      height: height * pixels,
      viewBox: `0 0 ${width * SQUARE} ${height * SQUARE}`,
      fill: "none",
      stroke: INK,
      "stroke-width": 3.2,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    tag("title", {}, map.title),
    map.ground === "turf" ? turf(map) + ruled : excavation(map, ruled),
    ...figures,
    ...numbered.filter(({ secret }) => secret).map((room) => hiddenRoom(new Pen(seed, room), room)),
    ...numbered.map((room) => {
      const [x] = centreOf(room);
      // Above ground a vault may lie right under a mausoleum, so their numbers keep to different spots.
      const isUnder = room.secret && map.ground === "turf";
      return moved(
        isUnder ? [x, room.y * SQUARE] : [room.x * SQUARE + 8, room.y * SQUARE + 8],
        0,
        badge(`${room.number}`),
      );
    }),
  );
}

function gridOf({ width, height }: BattleMap): string {
  const [w, h] = [width * SQUARE, height * SQUARE];
  const d = every(SQUARE, 0, w + 1, (x) => `M${x} 0V${h}`) + every(SQUARE, 0, h + 1, (y) => `M0 ${y}H${w}`);
  return tag("path", { d, "stroke-width": 1.8, "stroke-opacity": 0.33 });
}
