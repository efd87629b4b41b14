import { table } from "./table.js";

/** Yard joins the rest. From it, the Wheel pit is the most dangerous way. */
export const MILL = {
  entrance: "Gate",
  depths: "Wheel pit",
  points: [
    { name: "Gate", links: ["Yard"] },
    { name: "Yard", danger: 1, links: ["Loft", "Wheel pit"] },
    { name: "Wheel pit", danger: 5 },
    { name: "Loft", danger: 2 },
  ],
};

export const ANA = { name: "Ana", might: 10, deftness: 9, grit: 8, insight: 7, aura: 6 };
export const BO = { name: "Bo", might: 7, deftness: 8, grit: 9, insight: 10, aura: 11 };

/** A party that has just entered a haunted mill. */
export function inMill({ haunted = MILL, ...scenario } = {}) {
  const places = [{ name: "Mill", haunted }];
  return table({ game: "break", party: [ANA, BO], places, ...scenario }).do("enter", { place: "Mill" });
}
