import { DIRECTIONS, keyOf, type Square, type Squares, toward } from "../grid.js";
import { line, Pen, type Point, rounded, SQUARE } from "./pen.js";

/** The corner at which each side of a square starts, going clockwise. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** The corners along each edge of a region, in order. Its holes are edges too. */
function edgesOf(region: Squares): Square[][] {
  const onward = new Map<number, Square[]>();
  const starts: Square[] = [];
  for (const square of region) {
    const corners = CORNERS.map(([x, y]) => ({ x: square.x + x, y: square.y + y }));
    DIRECTIONS.forEach((side, index) => {
      if (region.has(toward(square, side))) return;
      const [from, to] = [corners[index], corners[(index + 1) % 4]] as [Square, Square];
      onward.set(keyOf(from), [...(onward.get(keyOf(from)) ?? []), to]);
      starts.push(from);
    });
  }
  const follow = (start: Square): Square[] => {
    const edge: Square[] = [];
    for (let at = onward.get(keyOf(start))?.pop(); at; at = onward.get(keyOf(at))?.pop()) edge.push(at);
    return edge;
  };
  return starts.map(follow).filter((edge) => edge.length);
}

/** A path around a region: ruled by hand if `roughness` is 0, and otherwise wandering that far from the grid. */
export function outlineOf(region: Squares, seed: number, roughness: number): string {
  const trace = (edge: readonly Square[]): string => {
    const points = edge.flatMap((corner, index): Point[] => {
      const [pen, next] = [new Pen(seed, corner), edge[(index + 1) % edge.length] as Square];
      const along = (part: number): Point => [
        (corner.x + (next.x - corner.x) * part) * SQUARE,
        (corner.y + (next.y - corner.y) * part) * SQUARE,
      ];
      return roughness
        ? [0.2, 0.5, 0.8].map((part) => pen.near(along(part), roughness))
        : [pen.near(along(0), 2)];
    });
    return roughness ? rounded(points) : `${line(...points)}Z`;
  };
  return edgesOf(region).map(trace).join("");
}
