import { run } from "../scenario/run.js";
import { withScenarioFile } from "./files.js";
import { printJson, printSheets } from "./print.js";

export function runCommand(file: string, { seed, json }: { seed?: number; json?: boolean }): void {
  const result = withScenarioFile(file, (scenario) => run(scenario, { seed }));
  if (json) printJson(result);
  else {
    result.steps.forEach(({ journal, refused }, index) => {
      const lines = journal.length || !refused ? journal : [`Refused: ${refused}`];
      console.log(`${String(index + 1).padStart(3)}. ${lines.join("\n     ") || "Done."}`);
    });
    printSheets(result.steps.at(-1)?.party ?? {});
    console.log(`\nTo roll the same again: --seed ${result.seed}`);
  }
  result.steps.forEach(({ unmet }, index) => {
    for (const complaint of unmet) console.error(`${file}, step ${index + 1}: ${complaint}`);
    if (unmet.length) process.exitCode = 1;
  });
}
