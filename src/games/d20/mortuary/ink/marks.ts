// What only the GM's version carries, in red ink.
import type { Feature } from "../battle-map.js";
import { centreOf, circle, moved, type Pen, RED, SQUARE, STONE, tag } from "./pen.js";

/** Lettering is drawn, so that a map looks the same where there are no fonts. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: "M0-13C10-13 10 13 0 13C-10 13-10-13 0-13",
  1: "M-5-8L1-13V13",
  2: "M-7-7C-6-16 9-15 7-4C6 1-4 7-7 13H8",
  3: "M-7-10C2-18 13-5-1-1C14 0 6 19-7 10",
  4: "M4 13V-13L-8 6H8",
  5: "M7-13H-5L-6-2C12-8 11 20-7 11",
  6: "M5-13C-9-10-11 13 0 13C10 13 10-8-7 1",
  7: "M-7-13H8L-2 13",
  8: "M0-1C-11-6-6-13 0-13C6-13 11-6 0-1C-12 4-7 13 0 13C7 13 12 4 0-1",
  9: "M-5 13C9 10 11-13 0-13C-10-13-10 8 7-1",
  S: "M8-10C-2-19-15-5 0 0C15 5 3 19-8 10",
};

/** A number of the key, solid, or the S of a secret door, hollow. */
export function badge(text: string): string {
  const [paper, ink] = text === "S" ? [STONE, RED] : [RED, STONE];
  const letters = [...text].map((glyph, index) =>
    moved([(index - (text.length - 1) / 2) * 20, 0], 0, tag("path", { d: GLYPHS[glyph] })),
  );
  return tag(
    "g",
    { stroke: ink, "stroke-width": 4 },
    tag("path", { d: circle(22 + 4 * text.length), fill: paper }),
    ...letters,
  );
}

/** The outline of a room that lies under the ground or behind a secret door. */
export function hiddenRoom(pen: Pen, room: Feature): string {
  const d = pen.box(room.w * SQUARE - 8, room.h * SQUARE - 8, centreOf(room));
  return tag("path", {
    d,
    fill: RED,
    "fill-opacity": 0.09,
    stroke: RED,
    "stroke-width": 6,
    "stroke-dasharray": "20 15",
  });
}
