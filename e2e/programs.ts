import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is installed. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}
