import type { Fate } from "./result.js";

/** A fate that is rarer than this goes unmentioned. */
const REMOTE = 0.005;

/** Each grade of gravity counts as this many times the one below. */
const GRAVER = 4;

/** How likely one character is to be in one plight, or lost: at the opening, after each scene, and so at the end. */
export interface Prospect {
  readonly name: string;
  readonly words: string;
  readonly gravity: number;
  readonly chances: readonly number[];
}

interface Weighed extends Omit<Fate, "scene"> {
  readonly gravity: number;
}

export function weightOf({ chance, gravity }: Weighed): number {
  return chance * GRAVER ** gravity;
}

function heaviest<Item extends Weighed>(all: readonly Item[]): Item | undefined {
  return all.reduce<Item | undefined>(
    (most, each) => (!most || weightOf(each) > weightOf(most) + 1e-12 ? each : most),
    undefined,
  );
}

/**
 * For each character, the worst that will probably befall them, and the likeliest of what is worse than that.
 * `prospects` lists a character's plights of one gravity from the mildest.
 */
export function fatesOf(prospects: readonly Prospect[]): Fate[] {
  const byName = new Map<string, (Fate & Weighed)[]>();
  for (const { name, words, gravity, chances } of prospects) {
    const chance = chances.at(-1) ?? 0;
    if (chance < REMOTE || chances[0]) continue;
    const rises = chances.slice(1).map((after, index) => after - (chances[index] as number));
    const most = rises.reduce((a, b) => Math.max(a, b), 0);
    const scene = chances.length > 2 ? rises.findIndex((rise) => rise >= most - 1e-12) : null;
    byName.set(name, [...(byName.get(name) ?? []), { name, words, gravity, chance, scene }]);
  }
  const chosen = [...byName.values()].map((all) => {
    const probable = all.filter(({ chance }) => chance > 0.5).sort((a, b) => a.gravity - b.gravity);
    const first = probable.at(-1) ?? (heaviest(all) as Fate & Weighed);
    const worse = heaviest(all.filter(({ gravity }) => gravity > first.gravity));
    return worse ? [first, worse] : [first];
  });
  const burdenOf = (fates: readonly Weighed[]): number =>
    fates.reduce((sum, each) => sum + weightOf(each), 0);
  chosen.sort((a, b) => Number((burdenOf(b) - burdenOf(a)).toFixed(9)));
  return chosen.flat().map(({ gravity: _, ...fate }) => fate);
}

/** The worst that one scene does to anyone's prospects. */
export function broughtBy(scene: number, prospects: readonly Prospect[]): Weighed | undefined {
  const rises = prospects.map(({ chances, ...rest }) => ({
    ...rest,
    chance: (chances[scene + 1] as number) - (chances[scene] as number),
  }));
  return heaviest(rises.filter(({ chance }) => chance >= REMOTE));
}
