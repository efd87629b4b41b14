import type { BattleMap, FeatureKind } from "../battle-map.js";
import { grown, type Square, Squares, single, squaresOf } from "../grid.js";
import { bones } from "./memorials.js";
import { outlineOf } from "./outline.js";
import { centreOf, INK, inked, line, moved, PAPER, Pen, polar, SQUARE, STONE, tag, times } from "./pen.js";

const FLOORS: readonly FeatureKind[] = [
  "passage",
  "vault",
  "crypt",
  "tomb-chamber",
  "temple",
  "stairs",
  "stone-door",
  "secret-door",
];

/** The rock with its hatching, and the floor cut out of it. `grid` is ruled on the floor alone. */
export function excavation({ features, seed, ground }: BattleMap, grid: string): string {
  const floor = new Squares(features.filter(({ kind }) => FLOORS.includes(kind)).flatMap(squaresOf));
  const d = outlineOf(floor, seed, ground === "unworked" ? 17 : 0);
  const rock = new Squares([...floor].flatMap((square) => squaresOf(grown(single(square), 1))));
  const hatching = [...rock].map((square) => hatch(square, floor, new Pen(seed, square)));
  const dust = [...floor].map((square) => litter(square, new Pen(~seed, square)));
  return [
    tag("rect", { width: "100%", height: "100%", fill: PAPER, stroke: "none" }),
    tag("path", { d, "stroke-width": 104, "stroke-opacity": 0.16 }),
    inked(hatching.join(""), undefined, 2.4),
    tag("clipPath", { id: "floor" }, tag("path", { d, "clip-rule": "evenodd" })),
    tag("path", { d, fill: STONE, "fill-rule": "evenodd", stroke: "none" }),
    tag(
      "g",
      { "clip-path": "url(#floor)" },
      moved([9, 9], 0, tag("path", { d, stroke: INK, "stroke-width": 26, "stroke-opacity": 0.17 })),
      grid,
      ...dust,
    ),
    inked(d, undefined, 9),
  ].join("");
}

/** Bundles of three strokes, each at its own angle, wherever the rock is within half a square of the floor. */
function hatch(square: Square, floor: Squares, pen: Pen): string {
  return times(9, (index) => {
    const centre = pen.near(
      [
        (square.x + ((index % 3) + 0.5) / 3) * SQUARE,
        (square.y + (Math.floor(index / 3) + 0.5) / 3) * SQUARE,
      ],
      4,
    );
    const [degrees, reach] = [pen.between(0, 179), pen.between(42, 68)];
    const isNear = [0, 45, 90, 135, 180, 225, 270, 315].some((way) => {
      const [x, y] = polar(way, reach, centre);
      return floor.has({ x: Math.floor(x / SQUARE), y: Math.floor(y / SQUARE) });
    });
    if (!isNear || floor.has(square)) return "";
    return times(3, (stroke) => {
      const middle = polar(degrees + 90, (stroke - 1) * 10, centre);
      return line(polar(degrees, 16 + pen.sway(3), middle), polar(degrees + 180, 16 + pen.sway(3), middle));
    });
  });
}

function litter(square: Square, pen: Pen): string {
  const centre = centreOf(single(square));
  if (pen.percent(4)) return moved(centre, 0, bones(pen, 2, 44, 44));
  if (pen.percent(7)) return pen.rubble(3, 30, centre, 10);
  if (pen.percent(6)) return pen.crack(pen.near(centre, 30), pen.between(0, 359), 48);
  return pen.percent(35) ? inked(pen.stipple(4, 70, 70, centre), undefined, 2) : "";
}
