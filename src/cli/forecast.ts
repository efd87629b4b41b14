import { writeFileSync } from "node:fs";
import { BadInput } from "../engine/errors.js";
import type { World } from "../engine/world.js";
import { riskChart } from "../forecast/chart.js";
import { type ForecastOptions, forecast } from "../forecast/forecast.js";
import type { Progress } from "../forecast/plan.js";
import { type Forecast, inReadingOrder, inWords, marginOf, percent } from "../forecast/result.js";
import { solve } from "../forecast/solve.js";
import { withScenarioFile } from "./files.js";
import { printJson } from "./print.js";

const BAR = 24;
const MOST_SCENES = 20;

interface Options extends Pick<ForecastOptions, "budget" | "runs" | "seed"> {
  readonly json?: boolean;
  readonly campaign?: string;
  readonly svg?: string;
  readonly compare?: string;
  readonly solve?: string;
  /** A percentage. */
  readonly under: number;
}

export async function forecastCommand(file: string, options: Options): Promise<void> {
  const { json, campaign, svg, compare, solve: knob, under, budget, runs, seed } = options;
  const rest = { budget, runs, seed, from: campaign === undefined ? undefined : await worldOf(campaign) };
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
  if (svg !== undefined) save(svg, riskChart(found, undefined, other));
  if (json) printJson({ ...found, compared: other });
  else console.log(report(other ? [found, other] : [found], [file, compare ?? ""]).join("\n"));
}

/** The store takes a while to load, and most forecasts do without it. */
async function worldOf(campaign: string): Promise<World> {
  const shelf = new (await import("../store/shelf.js")).Shelf();
  return shelf.open(shelf.find(campaign)).world;
}

function save(file: string, chart: string): void {
  try {
    writeFileSync(file, `${chart}\n`);
  } catch (error) {
    throw new BadInput(
      `${file}: the chart cannot be written there (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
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

function bar(share: number): string {
  const eighths = Math.round(share * BAR * 8);
  return ("█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7]).padEnd(BAR, "·");
}

function cell(chance: number, runs: number | undefined): string {
  const margin = runs ? ` ±${(marginOf(chance, runs) * 100).toFixed(1)}` : "";
  return `${bar(chance)} ${percent(chance).padStart(6)}${margin.padEnd(6)}`;
}

/** One version, or two side by side. */
function report(versions: readonly Forecast[], files: readonly string[]): string[] {
  const row = (label: string, cells: readonly string[]): string =>
    `${label.padEnd(27)} ${cells.join("  ")}`.trimEnd();
  const chances = (label: string, of: (found: Forecast) => number | undefined): string =>
    row(
      label,
      versions.map((each) => cell(of(each) ?? 0, each.method === "exact" ? 0 : each.simulation?.runs)),
    );
  const across = <Item>(
    of: (found: Forecast) => Readonly<Record<string, Item>> | undefined,
  ): Record<string, Item> => Object.fromEntries(versions.flatMap((each) => Object.entries(of(each) ?? {})));
  return [
    ...(versions.length > 1
      ? [
          row(
            "",
            files.map((file) => file.padEnd(BAR + 13)),
          ),
        ]
      : []),
    row(
      "Anyone lost",
      versions.map((each) => cell(each.anyoneLost, each.simulation?.runs)),
    ),
    ...Object.keys(across(({ party }) => party)).flatMap((name) => [
      `\n${name}`,
      ...Object.keys(across(({ party }) => party[name])).flatMap((field) => {
        const values = inReadingOrder(across(({ party }) => party[name]?.[field]));
        return [
          `  ${inWords(field)}${values.length ? "" : ": none"}`,
          ...values.map(([value]) =>
            chances(`    ${inWords(value)}`, ({ party }) => party[name]?.[field]?.[value]),
          ),
        ];
      }),
    ]),
    ...versions.flatMap((each, index) => [
      versions.length > 1 ? `\n${files[index]}` : "",
      ...scenesIn(each),
      howFound(each),
    ]),
    "\nIt assumes:",
    ...new Set(versions.flatMap(({ assumptions }) => assumptions.map((each) => `  - ${each}`))),
  ];
}

function scenesIn({ scenes, worstScene }: Forecast): string[] {
  const rows = scenes.flatMap(({ title, addedRisk, harms }, index) => {
    if (scenes.length > MOST_SCENES && index !== worstScene) return [];
    const figures = `${`${addedRisk < 0 ? "-" : ""}${percent(Math.abs(addedRisk))}`.padStart(10)} ${harms.toFixed(1).padStart(6)}`;
    return `${`${String(index + 1).padStart(3)}. ${title.replace(/\p{Cc}/gu, " ")}`.padEnd(44)}${figures}${index === worstScene && scenes.length > 1 ? "  the worst" : ""}`;
  });
  return rows.length ? [`${"Scenes".padEnd(44)}Added risk  Harms`, ...rows] : [];
}

function howFound({ simulation }: Forecast): string {
  if (!simulation) return "\nExact: every roll of the dice is counted.";
  return `\nSimulated ${simulation.runs.toLocaleString("en")} times, and ± is the 95% margin. ${simulation.reason}`;
}
