import { type Generator, generator } from "../../../engine/dice/seeded.js";
import { keyOf, type Square } from "./grid.js";

/** The choices behind a map: the same ones for the same seed. */
export class Luck {
  readonly between: Generator;

  /** With a square, it is that square's own luck, which nothing elsewhere on the map can disturb. */
  constructor(seed: number, square: Square = { x: 0, y: 0 }) {
    this.between = generator(seed ^ Math.imul(keyOf(square), 0x9e3779b1));
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  /** From `-most` to `most`. */
  sway(most: number): number {
    return (this.between(-100, 100) * most) / 100;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Shuffled. With `favour`, an item that scores a whole point more than another always comes before it. */
  shuffled<Item>(items: Iterable<Item>, favour: (item: Item) => number = () => 0): Item[] {
    return [...items]
      .map((item) => ({ item, score: favour(item) + this.between(0, 9999) / 10_000 }))
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item);
  }
}
