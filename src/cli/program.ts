import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { amount, CAMPAIGN, wholeNumber } from "./arguments.js";
import { addPlayCommands, addShelfCommands } from "./campaign-commands.js";

const { version, description } = createRequire(import.meta.url)("../../package.json");

/** Each command loads its code when it is run, so that `--help` and `--version` are instant. */
export function program(): Command {
  const lychgate = new Command("lychgate").description(description).version(version).exitOverride();

  lychgate
    .command("serve")
    .description("open the GM's screen in a browser")
    .option("--port <n>", "the port to listen on", wholeNumber, 4713)
    .option("--no-open", "print the link, and open no browser")
    .option("--host <address>", "serve players on this address from the start (0.0.0.0 for all)")
    .option("--public-url <url>", "where players reach your tunnel or reverse proxy")
    .action(async (options) => (await import("./serve.js")).serveCommand(options));

  lychgate
    .command("run")
    .description("play a scenario file once, and check what it expects")
    .argument("<file>", "a scenario, in YAML or JSON")
    .option("--seed <n>", "roll the same dice every time", wholeNumber)
    .option("--json", "print the sheets after each step")
    .action(async (file, options) => (await import("./run.js")).runCommand(file, options));

  lychgate
    .command("forecast")
    .description("work out the chances of each outcome of a scenario file")
    .argument("<file>", "a scenario, in YAML or JSON")
    .option(
      "--campaign <name>",
      "start from a campaign as it stands, in place of the file's party and places",
    )
    .option("--compare <file>", "set another version beside it")
    .option("--take <offers>", "suppose that players take these whenever they can, such as conviction")
    .option("--svg <file>", "write a chart of risk over time")
    .addOption(
      new Option("--solve <number>", "find how far a number can go, such as dc or steps.1.for").conflicts([
        "compare",
        "svg",
      ]),
    )
    .option("--under <percent>", "the chance of losing anyone that --solve stays under", amount, 5)
    .option("--budget <seconds>", "work to spend on an exact answer before simulating (default: 8)", amount)
    .option("--runs <n>", "how many times a simulation plays (default: up to 10000)", wholeNumber)
    .option("--seed <n>", "the dice of a simulation", wholeNumber)
    .option("--json", "print the chances as JSON")
    .action(async (file, options) => (await import("./forecast.js")).forecastCommand(file, options));

  lychgate
    .command("schema")
    .description("print the JSON Schema of scenario files, for an editor")
    .option("--rules", "that of rule sets instead")
    .action(async (options) => (await import("./schema.js")).schemaCommand(options));

  lychgate
    .command("map")
    .description("draw a graveyard or a catacomb as a battle map")
    .argument("<site>", "a graveyard: new, moderate or ancient; or a catacomb: dug or natural")
    .option("-o, --out <file>", "where to write it, ending in .png or .svg")
    .option("--seed <n>", "draw the same map every time", wholeNumber)
    .option("--width <squares>", "20 to 60 (default: 30)", wholeNumber)
    .option("--height <squares>", "20 to 60 (default: 24)", wholeNumber)
    .option("--with <extras>", "any of charnel-house,potters-field,mass-grave,charnel-pit,plague-pit")
    .option("--players", "the players' version: roofs on, and no secrets or numbers")
    .option("--vaults", "the level under a graveyard")
    .option(
      "--found <numbers>",
      "with --players and --vaults, the vaults to show, by their numbers in the key",
    )
    .option("--pixels <n>", "pixels to a 5-foot square, 20 to 140 (default: 70)", wholeNumber)
    .option("--no-grid", "leave the grid for a virtual tabletop to draw")
    .action(async (site, options) => (await import("./map.js")).mapCommand(site, options));

  lychgate
    .command("import")
    .description(
      "read a party, a stat block, a Foundry actor, a random table, a rule set, a scenario or a whole campaign",
    )
    .argument("<file>", "CSV, TSV, xlsx, JSON, YAML, Markdown or plain text")
    .option("--campaign <name>", "store it there, as one action that can be undone")
    .option("--as <use>", "what a creature becomes: character, presence, phobia or meeting")
    .option("--target <name>", "the place that a presence haunts, or who gains the phobia")
    .option("--new", "store a scenario, or a whole exported campaign, as a new campaign")
    .option("--page", "store a Markdown note or a picture as a page of the campaign")
    .option("--json", "print what was read as JSON")
    .action(async (file, options) => (await import("./import.js")).importCommand(file, options));

  lychgate
    .command("export")
    .description("write a campaign, its chronicle, its party, an adventure, a rule set or a table")
    .argument("<campaign>", CAMPAIGN)
    .argument(
      "[what]",
      "campaign, chronicle, players-chronicle, party, scenario, rules, page, pages, foundry, roll20 or obsidian",
      "campaign",
    )
    .option("--adventure <name>", "the adventure, for scenario, if there are several")
    .option("--page <title>", "the page, for page")
    .option("--set <name>", "the rule set, for rules, if there are several")
    .option("--table <name>", "the table, for foundry, roll20 and obsidian")
    .option("--who <name>", "only what this character's player was told, whispers included")
    .option("-o, --out <file>", "where to write it (default: standard output)")
    .action(async (campaign, what, options) =>
      (await import("./export.js")).exportCommand(campaign, what, options),
    );

  addPlayCommands(lychgate.commandsGroup("Playing a stored campaign:"));
  addShelfCommands(lychgate.commandsGroup("Keeping campaigns:"));
  return lychgate;
}
