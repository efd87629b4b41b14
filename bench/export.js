// Times each export of a whole campaign over HTTP, and the longest that another request waits behind it.
import { ms, newHome, serve, timed } from "./harness.js";
import { campaignOfLength } from "./history.js";

const EXPORTS = [
  ["JSON", "GET", "export/campaign"],
  ["chronicle", "GET", "export/chronicle"],
  ["file", "POST", "file"],
];

const rows = {};
for (const actions of [2000, 20_000]) {
  const home = newHome();
  const path = `/campaigns/${campaignOfLength(home, actions).id}`;
  const server = await serve(home);
  await server.api("GET", path);
  const row = {};
  for (const [name, method, route] of EXPORTS) {
    let [isDone, longestWait] = [false, 0];
    const exporting = timed(() => server.api(method, `${path}/${route}`)).finally(() => {
      isDone = true;
    });
    while (!isDone)
      longestWait = Math.max(longestWait, await timed(() => server.api("GET", `${path}/backups`)));
    row[name] = `${ms(await exporting)}, holds up ${ms(longestWait)}`;
  }
  rows[`${actions} actions`] = row;
  server.stop();
}
console.table(rows);
process.exit();
