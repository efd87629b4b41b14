export { BadInput } from "./engine/errors.js";
export { riskChart } from "./forecast/chart.js";
export { type ForecastOptions, forecast } from "./forecast/forecast.js";
export type { Forecast } from "./forecast/result.js";
export { type Solution, solve } from "./forecast/solve.js";
export { type RunOptions, type RunResult, run } from "./scenario/run.js";
export type { Scenario } from "./scenario/scenario.js";
