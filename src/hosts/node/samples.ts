import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { gameNamed } from "../../games/index.js";
import { readScript, type Script } from "../../scenario/scenario.js";
import { shipped } from "./shipped.js";

/** The adventure that ships for a game. */
export function sampleFor(game: string): Script {
  const file = shipped(`examples/${gameNamed(game).id}.yaml`);
  return readScript(parse(readFileSync(file, "utf8")));
}
