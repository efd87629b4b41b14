import { resolve } from "node:path";
import envPaths from "env-paths";
import { Shelf } from "../../store/shelf.js";
import type { MigrationProgress } from "../../views/home.js";
import { Folder } from "./folder.js";

function homeFolder(): string {
  return resolve(process.env.LYCHGATE_HOME || envPaths("lychgate", { suffix: "" }).data);
}

/** On standard error, which leaves `--json` readable. */
function showProgress({ name, done, total }: MigrationProgress): void {
  const { stderr } = process;
  const line = `Updating “${name}” to this version's format: ${done} of ${total} actions`;
  if (done === total) stderr.write(`${stderr.isTTY ? "\r" : ""}${line}.\n`);
  else if (stderr.isTTY) stderr.write(`\r${line}`);
  else if (done) stderr.write(`${line}\n`);
}

/** This account's campaigns, unless a folder is named. */
export function openShelf(folder: string = homeFolder()): Shelf {
  return new Shelf(new Folder(folder), showProgress);
}
