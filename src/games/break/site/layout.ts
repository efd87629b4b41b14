import type { Point, WrittenPoint } from "./point.js";

type Spot = Pick<Point, "x" | "y">;

/** The space that a point and its name take up. */
const FOOTPRINT = { x: 14, y: 24 };

const GRID: readonly Spot[] = Array.from({ length: 8 * 5 }, (_, cell) => ({
  x: Math.round(((cell % 8) * 100) / 7),
  y: Math.floor(cell / 8) * 25,
}));

/** The points by how many moves they are from the entrance. Any that cannot be reached come last. */
function columnsFrom(entrance: WrittenPoint, points: readonly WrittenPoint[]): WrittenPoint[][] {
  const columns: WrittenPoint[][] = [];
  let left = points.filter((point) => point !== entrance);
  for (let column = [entrance]; column.length; ) {
    columns.push(column);
    const beyond = new Set(column.flatMap(({ links }) => left.filter(({ name }) => links.includes(name))));
    column = beyond.size ? [...beyond] : left.slice(0, 3);
    left = left.filter((point) => !column.includes(point));
  }
  return columns;
}

/** Where one of `count` things falls, when they are spaced evenly about the middle and at most `widest` apart. */
function spread(index: number, count: number, widest: number): number {
  return Math.round(50 + (index - (count - 1) / 2) * Math.min(widest, 100 / (count - 1)));
}

/** Two spots less than 1 apart crowd each other. */
function apart(a: Spot, b: Spot): number {
  return Math.max(Math.abs(a.x - b.x) / FOOTPRINT.x, Math.abs(a.y - b.y) / FOOTPRINT.y);
}

/** The nearest spot that has room, or on a full map the least crowded. */
function clearOf(taken: readonly Spot[], wanted: Spot): Spot {
  const room = (spot: Spot): number => Math.min(1, ...taken.map((other) => apart(spot, other)));
  const between = GRID.map(({ x, y }) => ({ x: Math.min(100, x + 7), y: Math.min(100, y + 12) }));
  const spots = [wanted, ...GRID, ...between];
  return spots.sort((a, b) => room(b) - room(a) || apart(a, wanted) - apart(b, wanted))[0] ?? wanted;
}

/** Finds a spot for each point that has none, so that the site reads from its entrance on the left. */
export function laidOut(points: readonly WrittenPoint[], entrance: WrittenPoint | undefined): Point[] {
  const columns = entrance ? columnsFrom(entrance, points) : [];
  const taken = points.flatMap(({ x, y }) => (x === undefined || y === undefined ? [] : { x, y }));
  return points.map((point) => {
    if (point.x !== undefined && point.y !== undefined) return { ...point, x: point.x, y: point.y };
    const column = columns.find((each) => each.includes(point)) ?? [];
    const spot = clearOf(taken, {
      x: point.x ?? spread(columns.indexOf(column), columns.length, 30),
      y: point.y ?? spread(column.indexOf(point), column.length, 56),
    });
    taken.push(spot);
    return { ...point, ...spot };
  });
}
