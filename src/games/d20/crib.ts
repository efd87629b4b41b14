import { type Chart, capitalised } from "../../engine/index.js";
import { rangeText } from "../common/tables/ranges.js";
import { CONDITIONS, FEAR } from "./conditions/table.js";
import { LOST, MILD, MODERATE, SEVERE, thresholdsFor } from "./taint/thresholds.js";

const thresholds: Chart = {
  title: "Taint thresholds",
  headings: ["Con or Wis", "Mild", "Moderate", "Severe", "Lost"],
  rows: [4, 8, 12, 16, 20, 24].map((score) => {
    const least = thresholdsFor(score);
    const span = (level: number): string =>
      rangeText({ from: least[level] ?? 0, to: (least[level + 1] ?? 0) - 1 });
    return [
      rangeText({ from: score - 3, to: score }),
      ...[MILD, MODERATE, SEVERE].map(span),
      `${least[LOST]}+`,
    ];
  }),
};

const conditions: Chart = {
  title: "Conditions",
  rows: ([...FEAR, "dazed", "stunned", "sickened", "nauseated"] as const).map((id) => [
    capitalised(id),
    CONDITIONS[id].text,
  ]),
};

export const crib = [
  "Gaining taint",
  thresholds,
  "Too much taint at once",
  "The 24 hours",
  "Tainted places",
  "Absorbing items",
  "Corruption symptoms (mild, moderate, severe)",
  "Depravity symptoms (mild, moderate, severe)",
  "Cleansing spells",
  "The DC of dread",
  "Shock, weariness, illness, despair and obsession",
  conditions,
  "Fear upon fear",
  "Phobias",
  "Phantasms and patterns",
  "Noticing a presence",
  "Exorcism",
];
