import { type Generator, generator } from "../../engine/dice/seeded.js";

/** The choices behind something that is generated: the same ones for the same seed. */
export class Luck {
  readonly between: Generator;

  constructor(seed: number) {
    this.between = generator(seed);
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
