import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";

const FOLDER = "test-results/tales";

/** Takes a rule test's moves. Under `npm run freeze` they are written down, to be played again into a fixture. */
export function newTale(scenario) {
  if (import.meta.env.MODE !== "tales") return () => {};
  mkdirSync(FOLDER, { recursive: true });
  const file = `${FOLDER}/${crypto.randomUUID()}`;
  const write = (line) => appendFileSync(file, `${JSON.stringify(line)}\n`);
  write(scenario);
  return write;
}

/** Each is a scenario and then its moves. Shortest first. */
export function talesTold() {
  const tales = new Set(readdirSync(FOLDER).map((file) => readFileSync(`${FOLDER}/${file}`, "utf8").trim()));
  return [...tales]
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .map((tale) => tale.split("\n").map((line) => JSON.parse(line)));
}
