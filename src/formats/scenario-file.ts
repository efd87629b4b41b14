import type { Campaign } from "../engine/campaign.js";
import { BadInput, findNamed } from "../engine/index.js";
import { adventuresOf } from "../games/common/adventures/shelf.js";
import { scenarioOf } from "../scenario/adventure.js";
import { readScript, type Script } from "../scenario/scenario.js";
import { withScenario } from "../scenario/yaml.js";
import { decode } from "./decode.js";
import { type ExportedFile, fileStem } from "./exported-file.js";
import { fieldsOfFile } from "./top-fields.js";
import { asYaml } from "./yaml-text.js";

const LARGEST_MB = 2;
const LARGEST = LARGEST_MB * 1024 * 1024;

/** A scenario names a game and has a party, places or steps. */
export function isScenario(bytes: Uint8Array): boolean {
  const fields = fieldsOfFile(bytes, ["game"]);
  return fields.has("game") && ["party", "places", "steps"].some((key) => fields.has(key));
}

/** Hands a file's scenario to `use`. Any complaint gains the file's name and the line. */
export function withScript<Result>(name: string, bytes: Uint8Array, use: (script: Script) => Result): Result {
  if (bytes.length > LARGEST) throw new BadInput(`${name}: too large. The limit is ${LARGEST_MB} MB.`);
  return withScenario(name, decode(bytes), (scenario) => use(readScript(scenario)));
}

/** An adventure as a scenario file. It need not be named if it is the only one. */
export function scenarioFile(campaign: Campaign, named: string | undefined): ExportedFile {
  const adventures = adventuresOf(campaign);
  if (!adventures.length) throw new BadInput("This campaign has no prepared adventure.");
  if (!named && adventures.length > 1) throw new BadInput("Say which adventure to export.", ["adventure"]);
  const adventure = findNamed(adventures, named || adventures[0]?.name, "adventure", ({ name }) => [name]);
  const text = asYaml(scenarioOf(campaign, adventure));
  if (new TextEncoder().encode(text).length > LARGEST) {
    throw new BadInput(
      `With the campaign's pages, “${adventure.name}” is over the ${LARGEST_MB} MB that a scenario file may be, and could not be imported. Save the whole campaign as a file instead.`,
    );
  }
  return { name: `${fileStem(adventure.name, "adventure")}.yaml`, text };
}
