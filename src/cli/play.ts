import { parseDocument } from "yaml";
import { ListedDice } from "../engine/dice/listed.js";
import { freshSeed, seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { quoted, signed } from "../engine/words.js";
import { clockReading } from "../games/common/time.js";
import { openShelf } from "../hosts/node/home.js";
import { sheetsOf } from "../scenario/run.js";
import { comingUp } from "../views/coming-up.js";
import { type EntryView, entryView, type JournalLine, journalPage } from "../views/journal.js";
import { type Output, printJson, printSheets } from "./print.js";

/** `amount=1d3`. A value in brackets or braces is YAML: `taint={track: corruption, dc: 20}`. */
function inputOf(argument: string): [name: string, value: unknown] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(argument) ?? [];
  if (!name || value === undefined)
    throw new BadInput(`Write each input as name=value, not ${quoted(argument)}.`);
  if (!/^(\[.*\]|\{.*\})$/s.test(value)) return [name, value];
  const document = parseDocument(value, { prettyErrors: false });
  if (document.errors[0])
    throw new BadInput(`Cannot read ${quoted(argument)}: ${document.errors[0].message}.`);
  return [name, document.toJS()];
}

interface DoOptions extends Output {
  readonly dice?: string;
  readonly seed?: number;
  readonly secret?: boolean;
}

export function doAction(campaign: string, action: string, inputs: string[], options: DoOptions): void {
  const session = openShelf().openNamed(campaign);
  const step = { ...Object.fromEntries(inputs.map(inputOf)), do: action };
  const seeded = seededDice(options.seed ?? freshSeed());
  const source =
    options.dice === undefined
      ? seeded
      : new ListedDice(options.dice.split(/[\s,]+/).filter(Boolean), seeded);
  session.act({ step, source, dice: "defaults", secret: options.secret });
  const after = session.campaign;
  const entry = session.file.journal.at(session.position);
  const lines = entry ? entryView(after, entry, entry.events.length).lines : [];
  if (options.json) printJson({ journal: lines.map(({ text }) => text), party: sheetsOf(after) });
  else console.log(lines.map(lineOf).join("\n") || "Done.");
}

export function showParty(name: string, { json }: Output): void {
  const { campaign } = openShelf().openNamed(name);
  const [clock, party, due] = [clockReading(campaign), sheetsOf(campaign), comingUp(campaign)];
  if (json) {
    printJson({ clock, party, comingUp: due });
    return;
  }
  console.log(clock);
  printSheets(party);
  if (due.length) console.log("\nComing up");
  for (const { wait, text, unless } of due)
    console.log(`  In ${wait}: ${text}${unless ? `, unless ${unless}` : ""}`);
}

export function showJournal(
  name: string,
  { last, search, json }: Output & { last: number; search?: string },
): void {
  const session = openShelf().openNamed(name);
  const { entries } = journalPage(session.campaign, session.journal(), {
    search,
    size: last,
    lines: Infinity,
  });
  if (json) {
    printJson({ entries: entries.toReversed() });
    return;
  }
  const shown = ({ when, secret, lines }: EntryView): string =>
    [`${when}${secret ? " (secret)" : ""}`, ...lines.map((line) => `  ${lineOf(line)}`)].join("\n");
  console.log(entries.toReversed().map(shown).join("\n") || "Nothing in the journal matches.");
}

function lineOf({ text, when, working }: JournalLine): string {
  const terms = working && [
    `${working.dice} ${working.faces.join(", ")}`,
    ...working.modifiers.map(({ source, value }) => `${signed(value)} ${source}`),
  ];
  return `${when ? `[${when}] ` : ""}${text}${terms ? ` (${terms.join("; ")})` : ""}`;
}
