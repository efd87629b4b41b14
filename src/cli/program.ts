import { createRequire } from "node:module";
import { Command, InvalidArgumentError } from "commander";

const { version, description } = createRequire(import.meta.url)("../../package.json");

function wholeNumber(text: string): number {
  if (!/^-?\d{1,10}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** Each command loads its code when it is run, so that `--help` and `--version` are instant. */
export function program(): Command {
  const lychgate = new Command("lychgate").description(description).version(version).exitOverride();

  lychgate
    .command("run")
    .description("play a scenario file once, and check what it expects")
    .argument("<file>", "a scenario, in YAML or JSON")
    .option("--seed <n>", "roll the same dice every time", wholeNumber)
    .option("--json", "print the sheets after each step")
    .action(async (file, options) => (await import("./run.js")).runCommand(file, options));

  return lychgate;
}
