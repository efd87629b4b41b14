// Installs and builds if either is out of date, so that `npm start` and `npm test` work in a fresh clone.
// It uses only Node's own modules, and prints to standard error, which leaves `npm pack --json` readable.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILT = "dist/.built";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function run(command) {
  // A global install from git passes its own flags down, and they would send ours to the global folder.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  execSync(command, { stdio: ["ignore", 2, 2], env });
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function isBuilt() {
  if (!existsSync(BUILT)) return false;
  const sources = readdirSync("src", { recursive: true }).map((file) => join("src", file));
  const built = statSync(BUILT).mtimeMs;
  return [...sources, "package-lock.json"].every((file) => statSync(file).mtimeMs <= built);
}

if (!isInstalled()) {
  console.error("Installing what Lychgate needs…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
if (!isBuilt()) {
  console.error("Building Lychgate…");
  rmSync("dist", { recursive: true, force: true });
  run("npm run --silent build");
  writeFileSync(BUILT, "");
}
