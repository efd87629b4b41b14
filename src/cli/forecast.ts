import type { World } from "../engine/world.js";
import { riskChart } from "../forecast/chart.js";
import { type ForecastOptions, forecast } from "../forecast/forecast.js";
import type { Progress } from "../forecast/plan.js";
import type { Forecast } from "../forecast/result.js";
import { solve } from "../forecast/solve.js";
import { withScenarioFile, writeFile } from "./files.js";
import { bar, report } from "./forecast-report.js";
import { printJson } from "./print.js";

interface Options extends Pick<ForecastOptions, "budget" | "runs" | "seed"> {
  readonly json?: boolean;
  readonly campaign?: string;
  readonly svg?: string;
  readonly compare?: string;
  readonly solve?: string;
  /** Offers, with commas between. */
  readonly take?: string;
  /** A percentage. */
  readonly under: number;
}

export async function forecastCommand(file: string, options: Options): Promise<void> {
  const { json, campaign, svg, compare, solve: knob, under, budget, runs, seed } = options;
  const take = options.take?.split(",");
  const rest = {
    take,
    budget,
    runs,
    seed,
    from: campaign === undefined ? undefined : await worldOf(campaign),
  };
  if (knob !== undefined) {
    const solution = withProgress((onProgress) =>
      withScenarioFile(file, (scenario) =>
        solve(scenario, knob.split("."), under / 100, { ...rest, onProgress }),
      ),
    );
    if (json) printJson(solution);
    else console.log(solution.text + (solution.method === "simulated" ? " Some of this was simulated." : ""));
    return;
  }
  const forecastOf = (name: string): Forecast =>
    withProgress((onProgress) =>
      withScenarioFile(name, (scenario) => forecast(scenario, { ...rest, onProgress })),
    );
  const [found, other] = [forecastOf(file), compare === undefined ? undefined : forecastOf(compare)];
  if (svg !== undefined) writeFile(svg, `${riskChart(found, undefined, other)}\n`);
  if (json) printJson({ ...found, compared: other });
  else console.log(report(other ? [found, other] : [found], [file, compare ?? ""]).join("\n"));
}

/** The store takes a while to load, and most forecasts do without it. */
async function worldOf(campaign: string): Promise<World> {
  const { openShelf } = await import("../hosts/node/home.js");
  return openShelf().openNamed(campaign).world;
}

/** Keeps one line on a terminal up to date, once the wait is long enough to notice. */
function withProgress<Result>(work: (onProgress: (progress: Progress) => void) => Result): Result {
  const { stderr } = process;
  let due = performance.now() + 300;
  try {
    return work(({ method, done }) => {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + 100;
      stderr.write(
        `\r${method === "exact" ? "Counting  " : "Simulating"} ${bar(done)} ${Math.floor(done * 100)}%\x1b[K`,
      );
    });
  } finally {
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  }
}
