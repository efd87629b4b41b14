import { type Chart, capitalised } from "../../engine/index.js";
import { chanceOfLoss, failuresAt, STEPS, tierAt } from "./powers/steps.js";

const steps: Chart = {
  title: "The ten steps down",
  headings: ["Failures", "Step", "Change", "Lost"],
  rows: STEPS.filter((step) => failuresAt(step) > 0).map((step) => {
    const failed = failuresAt(step);
    return [String(failed), capitalised(step), tierAt(failed), `${chanceOfLoss(failed)}%`];
  }),
};

export const crib = [
  "The powers check",
  "Pure, Clean and Redeemed",
  steps,
  "Alignment shifts",
  "The domain lord",
  "Domains",
  "Minor changes",
  "Moderate changes",
  "Major changes",
  "Repentance",
  "Atonement",
  "Wishes and divine aid",
];
