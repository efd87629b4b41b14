// One measurement for forecast.js, printed as JSON. Nothing is kept from one call of `forecast` to the next.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { forecast } from "../dist/index.js";
import { median, percentile, timed } from "./harness.js";

const { name, alike, unlike, days, warmFor, edits, runs = 7 } = JSON.parse(process.argv[2]);
const scenario = parse(readFileSync(`bench/forecasts/${name}.yaml`, "utf8"));
const [model] = scenario.party;
const party = (length, more) =>
  Array.from({ length }, (_, at) => ({ ...model, name: `Hero ${at}`, ...more(at) }));
if (alike) scenario.party = party(alike, () => ({}));
if (unlike) scenario.party = party(unlike, (at) => ({ con: 8 + (at % 13), fort: Math.floor(at / 13) }));
if (days) scenario.steps[0].times = days;

async function repeated() {
  let method;
  const once = () => {
    ({ method } = forecast(scenario));
  };
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timed(once));
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  for (let spent = 0; spent < warmFor; ) spent += await timed(once);
  const warm = warmFor && (await median(once, 21));
  return { first: times[0], fresh: percentile(times, 0.5), warm, method, megabytes };
}

/** As the editor asks, on the server's threads: each scene in turn has an action added to it. */
async function edited() {
  const { Forecasters } = await import("../dist/server/forecasters.js");
  const { startThread } = await import("../dist/hosts/node/threads.js");
  const { openingOf } = await import("../dist/scenario/rehearsal.js");
  const { readScript } = await import("../dist/scenario/scenario.js");
  const { seededDice } = await import("../dist/engine/dice/seeded.js");
  const [world, threads] = [openingOf(readScript(scenario), seededDice(1)), new Forecasters(startThread)];
  const ask = async (steps) => {
    const [start, answers] = [performance.now(), []];
    for await (const report of threads.ask(
      world,
      { steps, ask: scenario.ask },
      new AbortController().signal,
    )) {
      if (report.error) throw new Error(report.error);
      if (report.answer) answers.push(performance.now() - start);
    }
    return answers;
  };
  const added = (index) =>
    scenario.game === "d20"
      ? { do: "dread.save", dc: 10 + index }
      : { do: "sanity.save", kind: "fear", difficulty: index };
  await ask(scenario.steps);
  const times = [];
  for (const [index, scene] of scenario.steps.entries()) {
    times.push(await ask(scenario.steps.with(index, { steps: [scene, added(index)] })));
  }
  threads.close();
  const middle = (at) =>
    percentile(
      times.map((each) => each.at(at)),
      0.5,
    );
  return { figure: middle(0), exact: middle(-1) };
}

console.log(JSON.stringify(await (edits ? edited() : repeated())));
