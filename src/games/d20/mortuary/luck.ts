import { Luck as SeededLuck } from "../../common/luck.js";
import { keyOf, type Square } from "./grid.js";

/** The choices behind a map: the same ones for the same seed. */
export class Luck extends SeededLuck {
  /** With a square, it is that square's own luck, which nothing elsewhere on the map can disturb. */
  constructor(seed: number, square: Square = { x: 0, y: 0 }) {
    super(seed ^ Math.imul(keyOf(square), 0x9e3779b1));
  }
}
