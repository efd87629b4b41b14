import { readFileSync, statSync, writeFileSync } from "node:fs";
import { BadInput } from "../engine/errors.js";
import { decode } from "../formats/decode.js";
import type { Scenario } from "../scenario/scenario.js";
import { withScenario } from "../scenario/yaml.js";

const MEGABYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "this account may not use it",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

function explaining<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new BadInput(`${file}: ${CAUSES[code] ?? message}.`);
  }
}

export function writeFile(file: string, contents: string | Uint8Array): void {
  explaining(file, () => writeFileSync(file, contents));
}

/** Refuses a file past the limit without reading it. */
export function readBytes(file: string, megabytes: number): Uint8Array {
  const found = explaining(file, () => statSync(file, { throwIfNoEntry: false }));
  if (!found) throw new BadInput(`${file}: there is no such file.`);
  if (found.size > megabytes * MEGABYTE)
    throw new BadInput(`${file}: too large. The limit is ${megabytes} MB.`);
  return explaining(file, () => readFileSync(file));
}

export function withScenarioFile<Result>(file: string, use: (scenario: Scenario) => Result): Result {
  return withScenario(file, decode(readBytes(file, 2)), use);
}
