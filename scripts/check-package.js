// Installs Lychgate outside the checkout, as a user would, and uses it there.
// From the tarball, or with --git from this repository's last commit.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const USER_PROGRAM = `
import { forecast, run, type Scenario } from "lychgate";

const scenario: Scenario = {
  game: "d20",
  party: [{ name: "Ada", con: 14, fort: 5 }],
  steps: [{ do: "taint.gain", track: "corruption", amount: 1, dc: 16 }],
  ask: ["corruption"],
};
const chance: number | undefined = forecast(scenario).party.Ada?.corruption?.["1"];
// @ts-expect-error The types are real, so a seed cannot be a word.
const misuse = () => run(scenario, { seed: "one" });
console.log(JSON.stringify([chance, run(scenario, { seed: 1 }).steps.length]));
`;

const folder = mkdtempSync(join(tmpdir(), "lychgate-install-"));
const inFolder = {
  cwd: folder,
  encoding: "utf8",
  env: { ...process.env, LYCHGATE_HOME: join(folder, "home") },
};
const lychgate = join(folder, "node_modules/.bin/lychgate");

function tarball() {
  const packed = execFileSync("npm", ["pack", "--json", "--pack-destination", folder], { encoding: "utf8" });
  const [{ filename, files }] = JSON.parse(packed);
  const stray = files
    .map(({ path }) => path)
    .filter((path) => /\.test\.|^src\/|testing\/|^dist\/site\//.test(path));
  assert.deepEqual(stray, []);
  return join(folder, filename);
}

function checkCommands() {
  for (const game of ["d20", "true20", "adnd2e", "break", "any"]) {
    const sample = `node_modules/lychgate/examples/${game}.yaml`;
    const { steps } = JSON.parse(execFileSync(lychgate, ["run", sample, "--seed", "1", "--json"], inFolder));
    assert.ok(steps.length > 0);
  }
}

function checkLibrary() {
  writeFileSync(join(folder, "user.ts"), USER_PROGRAM);
  execFileSync(resolve("node_modules/.bin/tsc"), ["user.ts", "--strict", "--module", "nodenext"], {
    cwd: folder,
    stdio: "inherit",
  });
  const [chance, steps] = JSON.parse(execFileSync(process.execPath, ["user.js"], inFolder));
  assert.ok(Math.abs(chance - 0.5) < 1e-9);
  assert.equal(steps, 1);
}

async function checkServer() {
  const server = spawn(lychgate, ["serve", "--no-open", "--port", "0"], inFolder);
  try {
    const [greeting] = await once(server.stdout, "data");
    const [, origin, secret] = /(http:\S+)\/#gm=(\S+)/.exec(greeting);
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(origin)).text());
    assert.equal((await fetch(origin + script)).status, 200);
    const headers = { authorization: `Bearer ${secret}` };
    const body = JSON.stringify({ game: "d20", sample: true });
    assert.equal((await fetch(`${origin}/api/campaigns`, { method: "POST", headers, body })).status, 201);
  } finally {
    server.kill();
  }
}

try {
  const source = process.argv.includes("--git") ? `git+${pathToFileURL(".")}` : tarball();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], inFolder);
  checkCommands();
  checkLibrary();
  await checkServer();
  console.log(
    "Installed outside the checkout: the commands, the library with its types, and the page all work.",
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
