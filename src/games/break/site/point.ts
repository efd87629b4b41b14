export interface Point {
  readonly name: string;
  readonly danger: number;
  /** Links run both ways, and are kept on both points, in the order of the map. */
  readonly links: readonly string[];
  readonly notes?: string;
  /** From 0 to 100, across and down. */
  readonly x: number;
  readonly y: number;
}

export type WrittenPoint = Omit<Point, "x" | "y"> & Partial<Point>;
