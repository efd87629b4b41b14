// Times exact forecasts. To set icepool beside them, name a JSON file of its times: { "crypt": { "ms": 640 }, … }.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { forecast } from "../dist/index.js";
import { median, ms, PARTY, timed } from "./harness.js";

const FIVE = ["crypt", "siege", "ghouls", "sins", "mill"];
const SAMPLES = ["d20", "true20", "adnd2e", "break"];
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const read = (file) => parse(readFileSync(file, "utf8"));
const peer = process.argv[2] && JSON.parse(readFileSync(process.argv[2], "utf8"));

/** Nothing is kept from one forecast to the next: the first second only warms the compiler. */
async function warm(scenario) {
  const once = () => {
    if (forecast(scenario).method !== "exact") throw new Error(`"${scenario.name}" was simulated.`);
  };
  for (let spent = 0; spent < 1000; ) spent += await timed(once);
  return median(once, 21);
}

async function command(file, runs) {
  const args = ["--import", REPORT_MEMORY, "dist/cli/main.js", "forecast", file, "--json"];
  let last;
  const time = await median(() => {
    last = spawnSync(process.execPath, args, { encoding: "utf8" });
  }, runs);
  const { method, simulation } = JSON.parse(last.stdout);
  const how = simulation?.margins ? `${method}, ${simulation.runs} runs` : method;
  return `${ms(time)} and ${Math.round(last.stderr / 1024)} MB as a command (${how})`;
}

const ratios = [];
for (const name of FIVE) {
  const file = `bench/forecasts/${name}.yaml`;
  const time = await warm(read(file));
  if (peer) ratios.push(peer[name].ms / time);
  const beside = peer ? `; icepool ${ms(peer[name].ms)}, ${ratios.at(-1).toFixed(1)} times as long` : "";
  console.log(`${name}: ${ms(time)} warm, ${await command(file, 5)}${beside}`);
}
if (peer)
  console.log(`geometric mean: ${(ratios.reduce((a, b) => a * b) ** (1 / ratios.length)).toFixed(1)} times`);

for (const name of SAMPLES) console.log(`sample ${name}: ${await command(`examples/${name}.yaml`, 3)}`);

const siege = read("bench/forecasts/siege.yaml");
const lasting = (days) => ({ ...siege, steps: [{ ...siege.steps[0], times: days }] });
for (const days of [6, 60, 600]) console.log(`siege of ${days} days: ${ms(await warm(lasting(days)))}`);

const [one, six] = [
  await warm(siege),
  await warm({ ...siege, party: PARTY.map(({ name }) => ({ ...siege.party[0], name })) }),
];
console.log(`siege of six: ${ms(six)}, ${(six / one).toFixed(1)} times one character's`);
