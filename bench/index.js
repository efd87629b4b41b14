// Runs every benchmark, or those named: `npm run bench -- phones`. Each has a process of its own.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const ALL = [
  "start-up",
  "long-campaign",
  "migration",
  "export",
  "imports",
  "story",
  "phones",
  "forecast",
  "own-rules",
  "simulation",
  "site",
];
const named = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const name of named.length ? named : ALL) {
  console.log(`\n== ${name} ==`);
  execFileSync(process.execPath, [`bench/${name}.js`], { stdio: "inherit" });
}
