// Turf, paths, trees and pits.
import type { BattleMap, Feature } from "../battle-map.js";
import { Squares, single, squaresOf } from "../grid.js";
import { bones } from "./memorials.js";
import { outlineOf } from "./outline.js";
import {
  centreOf,
  EARTH,
  every,
  INK,
  inked,
  LEAF,
  line,
  moved,
  PAPER,
  Pen,
  type Point,
  polar,
  SQUARE,
  shadow,
  tag,
  times,
  wash,
} from "./pen.js";

export function turf({ width, height, seed, features }: BattleMap): string {
  const pen = new Pen(seed);
  const anywhere = (): Point => [pen.between(0, width * SQUARE), pen.between(0, height * SQUARE)];
  const patches = times((width * height) / 7, () =>
    wash(
      pen.blob(pen.between(150, 520), pen.between(120, 380), anywhere(), 11),
      pen.pick([LEAF, LEAF, EARTH]),
      0.09,
    ),
  );
  const tufts = times(
    width * height * 1.1,
    () => `${line(anywhere())}l-5-9m9 9l${pen.between(-1, 1)}-14m5 14l5-9`,
  );
  const paths = new Squares(features.filter(({ kind }) => kind === "path"));
  // Carried off the edge of the sheet, so that the road does not end in a curve.
  for (const { x, y } of [...paths]) if (y === height - 1) paths.add({ x, y: height });
  const gravel = [...paths].map((square) => pen.stipple(9, 84, 84, centreOf(single(square))));
  return [
    tag("rect", { width: "100%", height: "100%", fill: "#cfcdb0", stroke: "none" }),
    patches,
    tag("path", { d: tufts, "stroke-width": 1.5, "stroke-opacity": 0.5 }),
    tag("path", {
      d: outlineOf(paths, seed, 6),
      fill: PAPER,
      "fill-rule": "evenodd",
      "stroke-width": 2,
      "stroke-dasharray": "46 9 14 8 3 8",
    }),
    tag("path", { d: gravel.join(""), "stroke-width": 2.6, "stroke-opacity": 0.5 }),
  ].join("");
}

/** A limb that forks and thins until it is a twig. */
function limb(pen: Pen, from: Point, degrees: number, length: number, weight: number): string {
  const [bend, tip] = [polar(degrees + pen.sway(28), length / 2, from), polar(degrees, length, from)];
  const forks =
    weight < 2.4
      ? []
      : [-1, 1].map((side) =>
          limb(pen, tip, degrees + side * pen.between(14, 44), length * 0.68, weight * 0.58),
        );
  return inked(line(from, bend, tip), undefined, weight) + forks.join("");
}

function foliage(pen: Pen, radius: number, centre: Point = [0, 0]): string {
  const lobes = Math.round(radius / 5) + 3;
  const edge = (lobe: number): Point =>
    polar((360 * lobe) / lobes + pen.sway(7), radius * (0.92 + pen.sway(0.12)), centre);
  const start = edge(0);
  const arc = ([x, y]: Point): string => `A14 14 0 0 1 ${Math.round(x)} ${Math.round(y)}`;
  return `${line(start)}${times(lobes - 1, (lobe) => arc(edge(lobe + 1)))}${arc(start)}Z`;
}

/** A yew or a dead thorn, kept small so that the squares around it can still be read. */
export function tree(pen: Pen): string {
  if (pen.percent(35)) return bareTree(pen, 5, 30, 8, 26);
  const crown = foliage(pen, pen.between(46, 56));
  const leaves = times(7, () => `${line(polar(pen.between(-20, 130), pen.between(22, 40)))}q5 6 11 0`);
  return [
    shadow(crown, 12),
    inked(crown, pen.pick(["#77845f", "#6c7a5b", "#848c62"])),
    wash(foliage(pen, 27, [-9, -9]), PAPER, 0.26),
    inked(leaves, undefined, 1.7),
  ].join("");
}

function bareTree(pen: Pen, limbs: number, reach: number, weight: number, trunk: number): string {
  const turn = pen.between(0, 71);
  const branches = times(limbs, (index) =>
    limb(pen, [0, 0], turn + (360 * index) / limbs + pen.sway(16), reach * (1 + pen.sway(0.15)), weight),
  );
  return (
    wash(pen.blob(reach * 3.8, reach * 3.8, [9, 9], 12), INK, 0.1) +
    branches +
    inked(pen.blob(trunk, trunk), "#5b4a3a")
  );
}

/** Leafless, so that it hides no grave. */
export function massiveTree(pen: Pen): string {
  return bareTree(pen, 6, 86, 17, 88) + inked(pen.blob(56, 56) + pen.blob(28, 28), undefined, 2);
}

export function pit(pen: Pen, { kind, w, h }: Feature): string {
  const [across, down] = [w * SQUARE - 40, h * SQUARE - 50];
  const rim = (degrees: number, scale: number): Point => {
    const [x, y] = polar(degrees, scale / 2);
    return [x * across, y * down];
  };
  const slope = every(5, 0, 360, (degrees) => line(rim(degrees, 0.97), rim(degrees, 0.8 + pen.sway(0.06))));
  const shrouds = times(w * 2.5, () =>
    moved(
      [pen.sway(across / 4.5), pen.sway(down / 7)],
      pen.sway(50),
      inked(pen.blob(26, 84), PAPER, 2),
      inked("M-10-20h20M-12 2h24M-9 22h18", undefined, 1.4),
    ),
  );
  return [
    inked(pen.blob(across * 0.96, down * 0.96, [0, 0], 16), EARTH),
    inked(slope, undefined, 1.8),
    wash(pen.blob(across * 0.76, down * 0.76, [0, 0], 12), INK, kind === "plague-pit" ? 0.88 : 0.42),
    kind === "charnel-pit" ? bones(pen, w * 14, across * 0.52, down * 0.46) : shrouds,
    kind === "plague-pit"
      ? tag("path", { d: pen.stipple(w * 30, across * 0.55, down * 0.5), stroke: PAPER })
      : "",
  ].join("");
}

/** Bare mounds, a few with two sticks tied together. */
export function pottersField(pen: Pen, { w, h }: Feature): string {
  const graves = squaresOf({ x: 0, y: 0, w, h }).map(({ x, y }) => {
    const marker = pen.percent(50) ? inked("M0-14V-44M-10-34l20-2", undefined, 4) : "";
    const spot = pen.near([(x + 0.5 - w / 2) * SQUARE, (y + 0.5 - h / 2) * SQUARE], 10);
    const mound =
      inked(pen.blob(36, 68, [0, 6]), EARTH, 1.8) + inked(pen.stipple(6, 18, 44, [0, 8]), undefined, 2.2);
    return pen.percent(65) ? moved(spot, pen.sway(22), mound, marker) : "";
  });
  return wash(pen.blob(w * SQUARE, h * SQUARE, [0, 0], 18), EARTH, 0.3) + graves.join("");
}
