import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { freshSeed } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { readFields } from "../engine/input/record.js";
import { number } from "../engine/input/scalars.js";
import { keyOfMap } from "../games/d20/mortuary/battle-map.js";
import { nameOf } from "../games/d20/mortuary/features.js";
import { drawMap } from "../games/d20/mortuary/ink/index.js";
import { isGraveyard, planFields, SEEDS } from "../games/d20/mortuary/plan.js";
import { fileNameOf, levelOf, PIXELS } from "../games/d20/mortuary/sheet.js";
import { emptyCampaign } from "../games/index.js";
import { wholeNumber } from "./arguments.js";
import { writeFile } from "./files.js";

interface MapOptions {
  readonly out?: string;
  readonly seed?: number;
  readonly width?: number;
  readonly height?: number;
  readonly with?: string;
  readonly pixels?: number;
  readonly players?: boolean;
  readonly vaults?: boolean;
  readonly found?: string;
  readonly grid: boolean;
}

export async function mapCommand(site: string, options: MapOptions): Promise<void> {
  const {
    seed = Math.abs(freshSeed()) % SEEDS.max,
    width,
    height,
    players = false,
    vaults = false,
  } = options;
  const { pixels, ...plan } = readFields(
    { ...planFields, pixels: number({ label: "Pixels to a square", ...PIXELS }) },
    { site, seed, width, height, extras: options.with, pixels: options.pixels },
    emptyCampaign("d20"),
  );
  if (!isGraveyard(plan.site) && (vaults || plan.extras.length)) {
    throw new BadInput("--with and --vaults are for graveyards, and this is a catacomb.");
  }
  const found = (options.found?.split(",") ?? []).map(wholeNumber);
  const sheet = { plan, vaults, players, found };
  const file = options.out ?? fileNameOf(sheet, "png");
  const format = extname(file).toLowerCase();
  if (format !== ".png" && format !== ".svg")
    throw new BadInput(`${file}: the name must end in .png or .svg.`);

  const map = levelOf(sheet);
  const svg = drawMap(map, { players, pixels, grid: options.grid });
  writeFile(file, format === ".svg" ? svg : await rasterised(svg));
  console.log(`${map.title}, ${map.width} by ${map.height} squares of ${pixels} pixels: ${file}`);
  if (!players) for (const feature of keyOfMap(map)) console.log(`  ${nameOf(feature)}`);
  if (players && vaults && !found.length)
    console.log("It shows no vault. Give the numbers of those they have found: --found 3,7");
  console.log(`To draw the same again: --seed ${plan.seed}`);
}

async function rasterised(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  return new Resvg(svg).render().asPng();
}
