import type { Kind } from "./boxes.js";

/** Of the rows in a group only one counts: the first here, which is the strongest. */
export const SITUATIONS = [
  { id: "loved-one-endangered", label: "A loved one in danger", value: 4, group: "endangered" },
  { id: "ally-endangered", label: "A friend in danger", value: 2, group: "endangered" },
  { id: "proven-object", label: "A proven defence", value: 4, group: "object" },
  { id: "believed-object", label: "A trusted defence", value: 2, group: "object" },
  { id: "warned", label: "Forewarned", value: 2, group: "warned" },
  { id: "won-before", label: "Has beaten its like", value: 1, group: "won" },
  { id: "lost-before", label: "Has lost to its like", value: -1, group: "lost" },
  { id: "close-quarters", label: "Nowhere to run", value: -1, group: "quarters" },
  { id: "innocent-involved", label: "An innocent takes part", value: -1, group: "innocent" },
  { id: "ally-involved", label: "A friend takes part", value: -2, group: "ally" },
  { id: "alone", label: "Alone", value: -4, group: "company" },
  { id: "one-companion", label: "One companion", value: -2, group: "company" },
  { id: "many-allies", label: "Four or more allies", value: 2, group: "company" },
  { id: "darkness", label: "Total darkness", value: -4, group: "light" },
  { id: "dim-light", label: "Dim light", value: -2, group: "light" },
  { id: "wounded", label: "Wounded", value: -4, group: "wounded" },
] as const;

export type Situation = (typeof SITUATIONS)[number]["id"];

/** Two types cause either, by their looks. */
export const CREATURE_TYPES = {
  aberration: "terror",
  animal: "fear",
  "robotic-construct": "fear",
  "supernatural-construct": "terror",
  dragon: "terror",
  elemental: "terror",
  fey: "fear",
  humanoid: "fear",
  "monstrous-humanoid": "either",
  ooze: "terror",
  outsider: "terror",
  plant: "fear",
  "supernatural-beast": "either",
  undead: "terror",
  vermin: "fear",
} as const satisfies Record<string, Kind | "either">;

export const SHOCKS = {
  "distant-gunshot": { label: "A distant gunshot", kind: "fear", difficulty: 5 },
  skeleton: { label: "A human skeleton", kind: "terror", difficulty: 5 },
  "deadly-trap": { label: "A deadly trap", kind: "fear", difficulty: 10 },
  corpse: { label: "A human corpse", kind: "terror", difficulty: 10 },
  "close-scream": { label: "A nearby scream", kind: "fear", difficulty: 15 },
  "great-suffering": { label: "Great suffering", kind: "terror", difficulty: 15 },
  explosion: { label: "A great explosion", kind: "fear", difficulty: 20 },
  sacrifice: { label: "A ritual sacrifice", kind: "terror", difficulty: 20 },
} as const satisfies Record<string, { label: string; kind: Kind; difficulty: number }>;
