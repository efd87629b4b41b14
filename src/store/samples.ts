import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { within } from "../engine/errors.js";
import { gameNamed } from "../games/index.js";
import { foundingOf } from "../scenario/adventure.js";
import { readScript, type Script } from "../scenario/scenario.js";
import type { Shelf } from "./shelf.js";

/** The adventure that ships for a game. */
export function sampleFor(game: string): Script {
  const file = new URL(`../../examples/${gameNamed(game).id}.yaml`, import.meta.url);
  return readScript(parse(readFileSync(file, "utf8")));
}

/** Makes a campaign with a scenario's house rules, places, party and scenes, and returns its id. */
export function campaignFromScript(shelf: Shelf, script: Script): string {
  return shelf.create(script.name, script.game, (session) => {
    for (const { step, path } of foundingOf(script)) within(path, () => session.setUp(step));
  });
}
