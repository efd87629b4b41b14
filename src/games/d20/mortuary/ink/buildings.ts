// Walls, gates and the houses of the dead, each drawn around the origin.
import type { Feature } from "../battle-map.js";
import { DIRECTIONS, type Squares, STEPS, toward } from "../grid.js";
import { bone, bones, sarcophagus, skull } from "./memorials.js";
import {
  circle,
  every,
  INK,
  inked,
  line,
  moved,
  type Pen,
  type Point,
  polar,
  SHADE,
  SQUARE,
  STONE,
  scaled,
  shadow,
  TURNS,
  wash,
} from "./pen.js";

const SLATE = "#a9a79d";

/** A pier in the middle of the square, and a coping stone toward each neighbour. */
export function wall(pen: Pen, feature: Feature, walls: Squares): string {
  const ways = DIRECTIONS.filter((way) => walls.has(toward(feature, way))).map((way) => STEPS[way]);
  const [first, second] = ways;
  const isStraight =
    ways.length === 2 && first && second && first[0] === -second[0] && first[1] === -second[1];
  const stones = ways.map(([dx, dy]) => pen.box(dx ? 30 : 42, dx ? 42 : 30, [dx * 35, dy * 35], 2.2));
  const middle = feature.damaged ? [] : [isStraight ? pen.box(44, 44, [0, 0], 2.2) : pen.box(60, 60)];
  const standing = [...stones, ...middle];
  return [
    shadow(standing.join(""), 9),
    ...standing.map((stone) => inked(stone, pen.pick(["#d3cbb6", "#c6beaa", "#e2dac5"]))),
    feature.damaged ? pen.rubble(7, 30, [0, 0], 22) : "",
  ].join("");
}

/** Two pitches of slate, with the ridge running from back to front. */
function roof(pen: Pen, w: number, h: number): string {
  const course = (from: number): string => {
    const joints = every(30, -h / 2 + pen.between(8, 28), h / 2 - 4, (y) =>
      line([from, y], [from + 20, y + pen.sway(2)]),
    );
    return line([from, -h / 2], [from + pen.sway(2), h / 2]) + joints;
  };
  return [
    inked(pen.box(w, h), SLATE, 5),
    wash(pen.box(w / 2, h, [w / 4, 0]), INK, 0.22),
    inked(every(20, -w / 2, w / 2 - 12, course), undefined, 1.3),
    inked(
      pen.box(14, h) + pen.box(w + 6, 16, [0, h / 2 - 6]) + pen.box(w + 6, 16, [0, 6 - h / 2]),
      STONE,
      2.8,
    ),
  ].join("");
}

export function lichGate(pen: Pen, isRoofed: boolean): string {
  const outline = pen.box(280, 184);
  if (isRoofed) return shadow(outline, 16) + roof(pen, 280, 184);
  const sides = [-122, 122].map((x) => pen.box(36, 184, [x, 0])).join("");
  const lichStone = pen.box(40, 160);
  return (
    shadow(outline, 10) +
    flagstones(pen, 280, 184) +
    inked(sides, INK) +
    shadow(lichStone, 6) +
    inked(lichStone, SHADE)
  );
}

function flagstones(pen: Pen, w: number, h: number): string {
  const row = (y: number): string =>
    line([-w / 2, y], [w / 2, y]) +
    every(50, -w / 2 + pen.between(12, 45), w / 2, (x) => line([x, y], [x, Math.min(y + 34, h / 2)]));
  return inked(pen.box(w, h), STONE, 2) + inked(every(34, -h / 2, h / 2, row), undefined, 0.7);
}

/** The players see its roof. The GM sees inside. */
export function mausoleum(pen: Pen, feature: Feature, isRoofed: boolean): string {
  const { facing = "south", damaged } = feature;
  const [across, down] = [feature.w * SQUARE - 14, feature.h * SQUARE - 14];
  const [w, h] = TURNS[facing] % 180 ? [down, across] : [across, down];
  const breach: Point = [(pen.pick([-1, 1]) * (w - 30)) / 2, pen.sway(h / 5)];
  const steps = inked(pen.box(Math.min(w, 120), 22, [0, h / 2 + 8]), "#e2dac5", 2.4);
  const ruin = isRoofed
    ? hole(pen, [breach[0] * 0.6, breach[1]], w / 6)
    : wash(pen.blob(44, 64, breach), STONE, 1);
  const body = isRoofed ? roof(pen, w, h) : interior(pen, feature, w, h);
  return (
    shadow(pen.box(across, down), 20) +
    moved([0, 0], TURNS[facing], steps, body, damaged ? ruin + pen.rubble(7, 30, breach, 20) : "")
  );
}

function hole(pen: Pen, centre: Point, radius: number): string {
  const edge = Array.from({ length: 14 }, (_, index) =>
    polar(index * 26, radius * (0.8 + pen.sway(0.3)), centre),
  );
  return inked(`${line(...edge)}Z`, INK);
}

function interior(pen: Pen, { kind }: Feature, w: number, h: number): string {
  const thickness = w < SQUARE ? 10 : 20;
  const aisle = w / 2 - 58;
  const coffin = (x: number, y: number): string =>
    moved([x, y], 0, scaled(0.76, sarcophagus(pen, { w: 1, h: 2 })));
  const coffins = (x: number): string => every(160, -h / 2 + 94, h / 2 - 80, (y) => coffin(x, y));
  const shelf = (x: number, draw: () => string): string =>
    inked(pen.box(52, h - 50, [x, 0]), SHADE, 2) +
    every(24, -h / 2 + 42, h / 2 - 32, (y) => moved([x, y], pen.sway(14), draw()));
  const partitions = [-1, 1].map(
    (side) =>
      line([side * 105, -h / 2], [side * 105, -30]) + line([side * 105, 50], [side * 105, h / 2 - 10]),
  );
  const contents =
    kind === "charnel-house"
      ? shelf(-aisle - 10, skull) + shelf(aisle + 10, bone) + bones(pen, 8, 90, h - 110)
      : w < SQUARE
        ? coffin(0, -4)
        : coffins(-aisle) +
          coffins(aisle) +
          (w > 4 * SQUARE ? inked(partitions.join(""), undefined, 13) + coffin(0, 94 - h / 2) : "");
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => circle(thickness * 0.85, [(x * (w - thickness)) / 2, (y * (h - thickness)) / 2])),
  );
  return [
    flagstones(pen, w, h),
    contents,
    inked(pen.box(w - thickness, h - thickness), undefined, thickness),
    inked(corners.join(""), SHADE),
    inked(pen.box(Math.min(w - 30, 72), 20, [0, (h - thickness) / 2]), STONE),
  ].join("");
}

export function door(pen: Pen): string {
  return inked(pen.box(16, 24, [-44, 0]) + pen.box(16, 24, [44, 0]), INK) + inked(pen.box(72, 22), SHADE);
}

/** The treads narrow toward the side that the flight opens on, as stairs going down do on any map. */
export function stairs({ w, h, facing = "south" }: Feature): string {
  const length = Math.max(w, h) * SQUARE;
  const tread = (y: number): string => {
    const half = 44 - (26 * (y + length / 2)) / length;
    return line([-half, y], [half, y]);
  };
  return moved([0, 0], TURNS[facing], inked(every(17, 10 - length / 2, length / 2, tread), undefined, 4));
}

/** A recess in the rock, opening to the south. */
export function niche(pen: Pen, { kind, facing = "south" }: Feature): string {
  const recess = inked(pen.box(78, 50, [0, 30]), kind === "sealed-grave" ? "#d3cbb6" : "#8f8572", 5);
  const bricks = inked(
    "M-38 22h76M-38 37h76M-14 6v16M14 6v16M-26 22v15M0 22v15M26 22v15M-14 37v15M14 37v15",
    undefined,
    1.5,
  );
  const remains = [-18, 18].map((x) =>
    moved([x, 29], pen.sway(20), pen.percent(55) ? inked(pen.box(24, 18), STONE, 2) : scaled(1.15, skull())),
  );
  return moved([0, 0], TURNS[facing], recess, kind === "sealed-grave" ? bricks : remains.join(""));
}
