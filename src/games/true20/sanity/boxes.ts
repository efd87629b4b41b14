// The track as it is printed. Phones draw it, so this file imports nothing.

export type Kind = "fear" | "terror";

export const FEAR_BOXES = ["spooked", "frightened", "terrified"] as const;
export const TERROR_BOXES = ["confused", "unhinged", "psychotic", "insane"] as const;
export const MARKS = [...FEAR_BOXES, ...TERROR_BOXES] as const;

export type Mark = (typeof MARKS)[number];

export type Condition = Mark | "startled" | "scared";

export const WHAT_IT_DOES: Readonly<Record<Condition, string>> = {
  startled: "−1 each on saves against Fear. One fades each minute.",
  scared: "−1 each on Sanity saves. One fades each hour.",
  spooked: "−1 on saves against Fear. It fades in a minute.",
  frightened: "One standard or move action a round. A recovery check each minute.",
  terrified: "On the floor, catatonic and helpless. A recovery check each minute.",
  confused: "−2 on attacks, checks and ordinary saves, and −1 on Sanity saves. A recovery check each hour.",
  unhinged: "−2 Intelligence, Wisdom and Charisma. A recovery check each day.",
  psychotic:
    "−3 Intelligence, Wisdom and Charisma in all, and one action a turn. A recovery check each week.",
  insane: "Lost to the world, unless the Narrator finds a way back.",
};
