import { keysOf } from "../../../engine/records.js";
/** A 5-foot square, counted from the top left of the map. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A block of whole squares. */
export interface Area extends Square {
  readonly w: number;
  readonly h: number;
}

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Direction = keyof typeof STEPS;
export const DIRECTIONS = keysOf(STEPS);

export function toward({ x, y }: Square, direction: Direction, distance = 1): Square {
  const [dx, dy] = STEPS[direction];
  return { x: x + dx * distance, y: y + dy * distance };
}

export function beside(square: Square): Square[] {
  return DIRECTIONS.map((direction) => toward(square, direction));
}

export function single({ x, y }: Square): Area {
  return { x, y, w: 1, h: 1 };
}

export function squaresOf({ x, y, w, h }: Area): Square[] {
  return Array.from({ length: w * h }, (_, index) => ({ x: x + (index % w), y: y + Math.floor(index / w) }));
}

export function grown({ x, y, w, h }: Area, by: number): Area {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by };
}

/** The squares just outside an area, corners included. */
export function ringOf(area: Area): Square[] {
  return squaresOf(grown(area, 1)).filter((square) => !covers(area, square));
}

export function covers(area: Area, { x, y }: Square): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.w && y < area.y + area.h;
}

export function encloses(outer: Area, { x, y, w, h }: Area): boolean {
  return covers(outer, { x, y }) && covers(outer, { x: x + w - 1, y: y + h - 1 });
}

export function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

export function middleOf({ x, y, w, h }: Area): Square {
  return { x: x + Math.floor(w / 2), y: y + Math.floor(h / 2) };
}

/** A set of squares. */
export class Squares {
  private readonly byKey = new Map<number, Square>();

  constructor(squares: Iterable<Square> = []) {
    for (const square of squares) this.add(square);
  }

  get size(): number {
    return this.byKey.size;
  }

  has(square: Square): boolean {
    return this.byKey.has(keyOf(square));
  }

  add({ x, y }: Square): void {
    this.byKey.set(keyOf({ x, y }), { x, y });
  }

  delete(square: Square): void {
    this.byKey.delete(keyOf(square));
  }

  [Symbol.iterator](): Iterator<Square> {
    return this.byKey.values();
  }
}

export function keyOf({ x, y }: Square): number {
  return y * 1024 + x;
}

/** Whether someone can walk from every one of `goals` to the others, with no diagonal squeezes. */
export function joined(goals: readonly Square[], isOpen: (square: Square) => boolean): boolean {
  const [unreached, seen] = [new Squares(goals), new Squares(goals.slice(0, 1))];
  for (const square of seen) {
    unreached.delete(square);
    if (!unreached.size) break;
    for (const next of beside(square)) if (!seen.has(next) && isOpen(next)) seen.add(next);
  }
  return !unreached.size;
}
