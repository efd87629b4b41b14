import { capitalised } from "../engine/words.js";
import type { Odds } from "./tally.js";

export const LOST = "lost";

/** How the party ends up. */
export interface Outlook {
  /** By character, the chance of each value of each field asked for. For a list, that each item is in it. */
  readonly party: Odds;
  /** The chance that each character ends other than `active`, and that any of them does. */
  readonly lost: Readonly<Record<string, number>>;
  readonly anyoneLost: number;
  /** By character, the chance of ending in each plight that the fields asked for can show. */
  readonly plights: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** What is most likely to matter, the worst first: at most two for each character. */
  readonly fates: readonly Fate[];
}

export interface Fate {
  readonly name: string;
  /** As it reads after "ends": "lost", "with severe corruption". */
  readonly words: string;
  readonly chance: number;
  /** The index of the scene that adds most to that chance. */
  readonly scene: number | null;
}

/** One way of the story's last fork. Its other figures are for when that way is taken. */
export interface Ending extends Outlook {
  readonly title: string;
  readonly chance: number;
  /** How many runs took it, if it is simulated. */
  readonly runs?: number;
}

export interface Forecast extends Outlook {
  readonly method: "exact" | "simulated";
  readonly endings: readonly Ending[];
  /** How the risk grows, from the opening on. */
  readonly timeline: readonly TimelinePoint[];
  /** One for each top-level step. */
  readonly scenes: readonly SceneRisk[];
  /** The index of the scene that does the most harm, if any does harm. */
  readonly worstScene: number | null;
  readonly assumptions: readonly string[];
  /** Null if every figure is exact. */
  readonly simulation: Simulation | null;
}

export interface TimelinePoint {
  /** The index of the scene under way: -1 at the opening. */
  readonly scene: number;
  /** Game time since the opening, on average. */
  readonly seconds: number;
  readonly lost: Readonly<Record<string, number>>;
  readonly anyoneLost: number;
  /** Harmful results so far, on average, over the whole party: taint gained, a box ticked, an injury. */
  readonly harms: number;
}

export interface SceneRisk {
  readonly title: string;
  /** What it adds to the chance that anyone is lost. */
  readonly addedRisk: number;
  readonly harms: number;
  /** The worst that it is likely to do to anyone, with what it adds to the chance. */
  readonly brings: Omit<Fate, "scene"> | null;
}

export interface Simulation {
  readonly reason: string;
  readonly runs: number;
  readonly seed: number;
  /** 95 times in 100, the true chance is within this of the one given. Laid out as `party` is, if that is simulated. */
  readonly margins: Odds | null;
  readonly anyoneLostMargin: number;
}

/** How far the true chance may be from a simulated one: the far end of Wilson's 95% interval. */
export function marginOf(chance: number, runs: number): number {
  const z2 = 1.96 ** 2 / runs;
  const centre = (chance + z2 / 2) / (1 + z2);
  return Math.abs(centre - chance) + Math.sqrt(z2 * (chance * (1 - chance) + z2 / 4)) / (1 + z2);
}

/** `53%`, `4.2%`, `<0.1%`. Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999) return ">99.9%";
  return `${(chance * 100).toFixed(chance < 0.1 || chance > 0.99 ? 1 : 0)}%`;
}

/** How many runs the characters' own figures rest on, if they are simulated. */
export function runsOf({ method, simulation }: Forecast): number | undefined {
  return method === "exact" ? undefined : simulation?.runs;
}

/** The same for an ending's chance of losing anyone, which may be simulated where the rest is exact. */
export function runsOfLoss({ simulation }: Forecast, { chance }: Ending): number | undefined {
  return simulation ? Math.max(1, Math.round(simulation.runs * chance)) : undefined;
}

/** The fate to lead with, unless losing someone is likely enough in any version to matter more. */
export function leadOf(versions: readonly Forecast[]): Fate | undefined {
  if (versions.some(({ anyoneLost }) => anyoneLost >= 0.05)) return undefined;
  const [first] = versions.flatMap(({ fates }) => fates);
  return first?.words === LOST ? undefined : first;
}

/** `Ada will probably end unhinged or worse`. */
export function fateInWords({ name, words, chance }: Omit<Fate, "scene">): string {
  const verb = chance > 1 - 1e-12 ? "will" : chance > 0.5 ? "will probably" : chance >= 0.1 ? "may" : "could";
  return `${name} ${verb} ${words === LOST ? "be" : "end"} ${words}`;
}

/** A field's values as a reader wants them: numbers in order, words by their chance. */
export function inReadingOrder(chances: Readonly<Record<string, number>>): [value: string, chance: number][] {
  // A record's `phobia` is only the sum of its `phobia: 1` and `phobia: 2`.
  const summed = new Set(Object.keys(chances).map((value) => /^(.*): -?\d+$/.exec(value)?.[1]));
  const entries = Object.entries(chances).filter(([value]) => !summed.has(value));
  const isNumeric = entries.every(([value]) => /^-?\d/.test(value));
  return entries.sort(([a, p], [b, q]) => (isNumeric ? Number(a) - Number(b) : q - p));
}

/** `corruptionLevel` as `Corruption level`, `tainted-minion` as `Tainted minion`, `true` as `Yes`. */
export function inWords(id: string): string {
  const words = id
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=\w)-/g, " ");
  const plain = new Map([
    ["true", "Yes"],
    ["false", "No"],
    ["null", "None"],
  ]).get(id);
  return plain ?? capitalised(words);
}
