import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { gameNamed } from "../games/index.js";
import { readScript, type Script } from "../scenario/scenario.js";

/** The adventure that ships for a game. */
export function sampleFor(game: string): Script {
  const file = new URL(`../../examples/${gameNamed(game).id}.yaml`, import.meta.url);
  return readScript(parse(readFileSync(file, "utf8")));
}
