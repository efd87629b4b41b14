import type { Reshaping } from "../reshaping.js";

interface OldAdventure {
  readonly steps: readonly object[];
  /** Indexes into `steps`. */
  readonly played: readonly number[];
}

/** Adventures and scenes get ids. These are made from the old key, so that no other id has to move. */
export const adventuresById: Reshaping = {
  parts: {
    adventures: ({ adventures }: { adventures: Record<string, OldAdventure> }) => ({
      adventures: Object.fromEntries(
        Object.entries(adventures).map(([key, { steps, played, ...rest }]) => {
          const order = steps.map((_, index) => `s${index}.${key}`);
          const scenes = Object.fromEntries(order.map((id, index) => [id, steps[index]]));
          return [
            `a.${key}`,
            { ...rest, played: played.flatMap((index) => order[index] ?? []), scenes, order },
          ];
        }),
      ),
    }),
  },
};
