import { capitalised, type Option } from "../../../engine/index.js";
import type { Condition } from "../conditions/table.js";
import type { Save } from "../creature/creature.js";

export interface Dread {
  readonly help: string;
  readonly save: Save;
  /** Mildest first. */
  readonly ladder: readonly [Condition, ...Condition[]];
  /** Null is until the character has rested. */
  readonly lasts: string | null;
}

const ILLNESS = ["sickened", "nauseated", "disabled"] as const;

export const DREADS = {
  shock: {
    help: "A sudden horror.",
    save: "will",
    ladder: ["dazed", "stunned", "paralyzed"],
    lasts: "1 round",
  },
  weariness: {
    help: "One horror too many.",
    save: "fort",
    ladder: ["fatigued", "exhausted", "staggered"],
    lasts: null,
  },
  illness: { help: "Gore, stench or vileness.", save: "fort", ladder: ILLNESS, lasts: "1d6 rounds" },
  despair: { help: "All hope gone.", save: "will", ladder: ILLNESS, lasts: "1d6 rounds" },
  obsession: {
    help: "Impossible to look away.",
    save: "will",
    ladder: ["fascinated", "confused"],
    lasts: "1d6 rounds",
  },
} as const satisfies Record<string, Dread>;

export type DreadKind = keyof typeof DREADS;

/** The rungs of every ladder. */
export const SEVERITIES = [
  { id: "mild", label: "Mild", help: "Dazed, fatigued, sickened or fascinated." },
  { id: "grave", label: "Grave", help: "Stunned, exhausted, nauseated or confused." },
  { id: "dire", label: "Dire", help: "Paralyzed, staggered or disabled." },
] as const;

export const UNHARMED = { id: "none", label: "Unharmed" } as const;

/** The rungs that one kind of dread has, each by the name of its condition. */
export function rungsOf(kind: DreadKind): Option[] {
  const { ladder }: Dread = DREADS[kind];
  return SEVERITIES.slice(0, ladder.length).map(({ id }, rung) => ({
    id,
    label: capitalised(ladder[rung] ?? id),
  }));
}
