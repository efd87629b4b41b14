import { execFileSync } from "node:child_process";
import { ms, percentile, timed } from "./harness.js";

const [bare, lychgate] = [[], []];
for (let run = 0; run < 41; run++) {
  bare.push(await timed(() => execFileSync(process.execPath, ["-e", "0"])));
  lychgate.push(await timed(() => execFileSync(process.execPath, ["dist/cli/main.js", "--version"])));
}
const [node, ours] = [bare, lychgate].map((times) => percentile(times, 0.5));
console.log(`lychgate --version ${ms(ours)}, bare Node ${ms(node)}: ${(ours / node).toFixed(2)} times`);
