export { BadInput } from "./engine/errors.js";
export { type RunOptions, type RunResult, run } from "./scenario/run.js";
export type { Scenario } from "./scenario/scenario.js";
