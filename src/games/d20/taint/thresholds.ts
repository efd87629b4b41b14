export const TRACKS = ["corruption", "depravity"] as const;

export type TaintTrack = (typeof TRACKS)[number];

export const LEVELS = ["none", "mild", "moderate", "severe", "lost"] as const;

export type LevelName = (typeof LEVELS)[number];

/** An index into `LEVELS`. */
export type Level = number;

export const [NONE, MILD, MODERATE, SEVERE, LOST] = [0, 1, 2, 3, 4];

export function nameOf(level: Level): LevelName {
  return LEVELS[level] ?? "lost";
}

/** The fewest points at each level. One formula gives every row of the book's table, and those past its end. */
export function thresholdsFor(score: number): number[] {
  const row = Math.max(1, Math.ceil(score / 4));
  return [0, 1, 2 * row, 6 * row, 14 * row];
}

export function levelFor(points: number, score: number): Level {
  return thresholdsFor(score).findLastIndex((least) => points >= least);
}
