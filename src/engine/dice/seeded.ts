import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { DiceSource } from "./source.js";

/** Whole numbers from `least` to `most`, the same ones for the same seed. */
export type Generator = (least: number, most: number) => number;

export function generator(seed: number): Generator {
  const stream = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds open with neighbouring numbers.
  stream.jump();
  return (least, most) => uniformInt(stream, least, most);
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0;
}

export function seededDice(seed: number): DiceSource {
  // Flavour has its own stream, so that rewording a table changes no result.
  const [dice, words] = [generator(seed), generator(~seed)];
  return {
    face: ({ sides }) => dice(1, sides),
    choose: ({ fallback }) => fallback,
    flavour: (count) => words(0, count - 1),
  };
}
