import { type Chart, signed } from "../../engine/index.js";
import { SITUATIONS } from "./sanity/charts.js";

const modifiers: Chart = {
  title: "Modifiers to Sanity saves",
  rows: SITUATIONS.toSorted((a, b) => b.value - a.value).map(({ label, value }) => [signed(value), label]),
};

export const crib = [
  "Sanity save",
  "Overflow and mental anguish",
  "Penalties from the track",
  "Lost turns",
  "Impossible saves and minions",
  modifiers,
  "Common shocks",
  "Creatures' Fear and Terror levels",
  "Regaining your wits",
  "Taking a disorder",
  "Random disorder",
  "Corrupt acts",
  "Corrupt places and items",
  "Effects of Corruption",
  "Performing a ritual",
  "Research",
];
