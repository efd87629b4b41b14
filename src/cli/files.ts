import { readFileSync, statSync } from "node:fs";
import { BadInput } from "../engine/errors.js";
import { decode } from "../formats/decode.js";
import type { Scenario } from "../scenario/scenario.js";
import { withScenario } from "../scenario/yaml.js";

const MEGABYTE = 1024 * 1024;

/** Refuses a file past the limit without reading it. */
export function readBytes(file: string, megabytes: number): Uint8Array {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw new BadInput(`${file}: there is no such file.`);
  if (found.isDirectory()) throw new BadInput(`${file}: this is a folder, not a file.`);
  if (found.size > megabytes * MEGABYTE)
    throw new BadInput(`${file}: too large. The limit is ${megabytes} MB.`);
  return readFileSync(file);
}

export function withScenarioFile<Result>(file: string, use: (scenario: Scenario) => Result): Result {
  return withScenario(file, decode(readBytes(file, 2)), use);
}
