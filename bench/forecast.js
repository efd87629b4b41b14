// Times exact forecasts. To set icepool beside them, name a JSON file of its times: { "crypt": { "ms": 640 }, … }.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ms } from "./harness.js";

const FIVE = ["crypt", "siege", "ghouls", "sins", "mill"];
const ADVENTURES = ["ossuary", "exchange"];

const peer = process.argv[2] && JSON.parse(readFileSync(process.argv[2], "utf8"));

/** Each figure has a fresh process. */
function measure(job) {
  return JSON.parse(execFileSync(process.execPath, ["bench/forecast-job.js", JSON.stringify(job)]));
}

const said = ({ first, fresh, method, megabytes }) =>
  `${ms(fresh)} fresh (the first ${ms(first)}), ${method}, ${megabytes} MB`;

const ratios = { fresh: 1, warm: 1 };
for (const name of FIVE) {
  const [found, { warm }] = [measure({ name }), measure({ name, warmFor: 1500 })];
  const theirs = peer?.[name].ms;
  ratios.fresh *= theirs / found.fresh;
  ratios.warm *= theirs / warm;
  console.log(`${name}: ${said(found)}; ${ms(warm)} warm${peer ? `; icepool ${ms(theirs)}` : ""}`);
}
for (const [how, product] of peer ? Object.entries(ratios) : []) {
  console.log(
    `icepool takes ${(product ** (1 / FIVE.length)).toFixed(1)} times as long as ${how} (geometric mean)`,
  );
}

for (const name of ADVENTURES) {
  const { figure, exact } = measure({ name, edits: true });
  console.log(
    `${name}: ${said(measure({ name }))}; after an edit, a figure in ${ms(figure)}, exact in ${ms(exact)}`,
  );
}

for (const name of ["siege", "ghouls"]) {
  const [one, six] = [1, 6].map((alike) => measure({ name, alike }).fresh);
  console.log(`${name} of six alike: ${ms(six)}, ${(six / one).toFixed(1)} times one character's`);
}
console.log(`siege of 200 who differ: ${said(measure({ name: "siege", unlike: 200, runs: 1 }))}`);
for (const days of [6, 600]) console.log(`siege of ${days} days: ${said(measure({ name: "siege", days }))}`);
