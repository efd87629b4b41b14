// Importing tables, and refusing what is past a limit, at the usual size and at ten times it.
import { importStep } from "../dist/formats/import-step.js";
import { propose } from "../dist/formats/proposal.js";
import { readText } from "../dist/formats/read.js";
import { asRoll20Commands } from "../dist/formats/tables/roll20.js";
import { emptyCampaign } from "../dist/games/index.js";
import { run } from "../dist/index.js";
import { median, ms } from "./harness.js";

const rows = Array.from({ length: 20 }, (_, row) => `${row + 1} Something with 1d6 legs stirs.`).join("\n");

for (const count of [50, 500]) {
  const text = Array.from({ length: count }, (_, table) => `Table: Omens ${table} (d20)\n${rows}`).join(
    "\n\n",
  );
  const work = () => {
    const campaign = emptyCampaign("d20");
    const { steps } = importStep(campaign, propose(campaign, readText(text)));
    run({ game: "d20", tables: steps.map(({ do: _, ...table }) => table) });
  };
  console.log(`${count} tables of 20 rows, read and saved: ${ms(await median(work, 5))}`);
}

const refusing = (work) => () => {
  try {
    work();
  } catch {
    return;
  }
  throw new Error("It was not refused.");
};

for (const megabytes of [2, 20]) {
  const line = "a ".repeat(megabytes * 500_000);
  console.log(
    `Refusing a line of ${megabytes} MB: ${ms(
      await median(
        refusing(() => readText(line)),
        5,
      ),
    )}`,
  );
}

for (const formula of ["10d10000", "100d10000"]) {
  const table = { name: "Vast", formula, rows: [{ from: 1, to: 1e6, text: "All" }] };
  console.log(
    `Refusing ${formula} for Roll20: ${ms(
      await median(
        refusing(() => asRoll20Commands(table)),
        5,
      ),
    )}`,
  );
}
