import type { Feature, FeatureKind } from "./battle-map.js";
import { type Area, beside, covers, joined, type Square, Squares, squaresOf } from "./grid.js";
import type { Luck } from "./luck.js";

const IMPASSABLE: readonly FeatureKind[] = ["mausoleum", "charnel-house", "statue", "massive-tree", "wall"];

/** The ground inside a graveyard's wall, as it fills. Every square that can be walked stays joined to the gate. */
export class Yard {
  readonly features: Feature[] = [];
  /** Nothing is built on a path. */
  readonly paths = new Squares();
  private readonly unused: Squares;
  private readonly walkable: Squares;

  constructor(
    readonly area: Area,
    readonly luck: Luck,
  ) {
    this.unused = new Squares(squaresOf(area));
    this.walkable = new Squares(this.unused);
  }

  /** Squares with nothing on them, paths aside. */
  get free(): Square[] {
    return [...this.unused].filter((square) => !this.paths.has(square));
  }

  /** The number of squares in this percentage of the yard. */
  share(percent: number): number {
    return Math.round((this.area.w * this.area.h * percent) / 100);
  }

  squaresUnder(...kinds: FeatureKind[]): number {
    return this.features.reduce((sum, { kind, w, h }) => sum + (kinds.includes(kind) ? w * h : 0), 0);
  }

  isFree(square: Square): boolean {
    return this.unused.has(square) && !this.paths.has(square);
  }

  /** How many of the four squares around this one are path. */
  pathsBeside(square: Square): number {
    return beside(square).filter((next) => this.paths.has(next)).length;
  }

  /** In squares: 0 right against the wall. */
  fromWall({ x, y }: Square): number {
    const { area } = this;
    return Math.min(x - area.x, y - area.y, area.x + area.w - 1 - x, area.y + area.h - 1 - y);
  }

  /** Builds a feature if there is room, and if it would shut nothing in. Says whether it did. */
  build(feature: Feature): boolean {
    const squares = squaresOf(feature);
    if (!squares.every((square) => this.isFree(square))) return false;
    if (IMPASSABLE.includes(feature.kind)) {
      const isOpen = (square: Square): boolean => this.walkable.has(square) && !covers(feature, square);
      if (!joined(squares.flatMap(beside).filter(isOpen), isOpen)) return false;
      for (const square of squares) this.walkable.delete(square);
    }
    for (const square of squares) this.unused.delete(square);
    this.features.push(feature);
    return true;
  }

  /** Builds candidates in order until they cover `squares`, skipping any that would overshoot. */
  fill(squares: number, candidates: Iterable<Feature>): void {
    let left = squares;
    for (const feature of candidates) {
      if (left <= 0) return;
      if (feature.w * feature.h <= left && this.build(feature)) left -= feature.w * feature.h;
    }
  }
}
