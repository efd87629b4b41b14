import { BadInput } from "../engine/errors.js";
import { ABILITIES } from "../engine/index.js";
import { archiveIn, LARGEST_ARCHIVE_MB } from "../formats/archive.js";
import { ownColumnsOf } from "../formats/characters/headings.js";
import { imageTypeOf } from "../formats/images.js";
import { importStep } from "../formats/import-step.js";
import { propose, type Use } from "../formats/proposal.js";
import { LARGEST_FILE_MB, readFile } from "../formats/read.js";
import { type Creature, type Reading, SAVES } from "../formats/reading.js";
import { isRuleSet, ruleSetIn } from "../formats/rule-set-file.js";
import { isScenario, withScript } from "../formats/scenario-file.js";
import { rangeText } from "../games/common/tables/ranges.js";
import { ruleSetsOf, SHIPPED_SETS } from "../games/own/shelf.js";
import { openShelf } from "../hosts/node/home.js";
import { importCampaign } from "../store/archive.js";
import { isCampaignFile, LARGEST_CAMPAIGN_MB, nameInFile, openFromFile } from "../store/copies.js";
import { adoptPage } from "../store/pages.js";
import { adoptScenario, campaignFromScript } from "../store/scenarios.js";
import type { Session } from "../store/session.js";
import type { Shelf } from "../store/shelf.js";
import { readBytes } from "./files.js";
import { printJson } from "./print.js";

const ALWAYS_SHOWN = ["level", "cr", ...ABILITIES, ...SAVES];

/** So that `--json` has the same lists whatever kind of file it was. */
const NOTHING_READ = { characters: [], tables: [], warnings: [] };

interface ImportOptions {
  readonly campaign?: string;
  readonly as?: Use;
  readonly target?: string;
  /** Stores a scenario, or a whole exported campaign, as a new campaign. */
  readonly new?: boolean;
  /** Stores a note or a picture as a page. */
  readonly page?: boolean;
  readonly json?: boolean;
}

export async function importCommand(file: string, options: ImportOptions): Promise<void> {
  const bytes = readBytes(file, largestFor(file));
  if (options.page || imageTypeOf(bytes)) return importPage(file, bytes, options);
  if (isCampaignFile(bytes))
    return importWhole(nameInFile(openShelf(), file, bytes), {}, options, (shelf, name) =>
      openFromFile(shelf, file, bytes, name),
    );
  const archive = await naming(file, () => archiveIn(bytes));
  if (archive) {
    const { settings, entries } = archive;
    return naming(file, () =>
      importWhole(settings.name, { entries: entries.length }, options, (shelf, name) =>
        importCampaign(shelf, { ...archive, settings: { ...settings, name } }),
      ),
    );
  }
  if (isScenario(bytes)) return importScenario(file, bytes, options);
  if (isRuleSet(bytes)) return importRuleSet(file, bytes, options);
  return naming(file, () => importReading(file, bytes, options));
}

/** A complaint gains the file's name. */
async function naming<Result>(file: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${file}: ${error.message}`) : error;
  }
}

async function importReading(file: string, bytes: Uint8Array, options: ImportOptions): Promise<void> {
  if (options.new)
    throw new BadInput("--new is for a scenario or a campaign that Lychgate exported, and this is neither.");
  const session = options.campaign ? openShelf().openNamed(options.campaign) : undefined;
  const found = await readFile(bytes, file, ownColumnsOf(session ? ruleSetsOf(session.world) : SHIPPED_SETS));
  const stored = session && store(found, session, options);
  const shown = { ...found, ...stored };
  if (options.json) printJson({ ...shown, characters: found.characters.map(flattened) });
  else printReading(shown, stored?.journal ?? ["Nothing is stored. To store it, add --campaign NAME."]);
}

function store(
  found: Reading,
  session: Session,
  { as, target }: ImportOptions,
): { warnings: readonly string[]; journal: string[] } {
  const { campaign } = session;
  const { creatures, tables, warnings } = propose(campaign, found);
  const unfit = creatures.find(({ uses }) => as && !uses.some(({ id }) => id === as));
  if (unfit) throw new BadInput(`${unfit.name} cannot be a ${as} in this campaign.`);
  const chosen = creatures.map((each) => ({ ...each, use: as ?? each.use, target: target ?? each.target }));
  const step = importStep(campaign, { creatures: chosen, tables });
  if (!step.steps.length) return { warnings, journal: ["The campaign already has all of this."] };
  session.act({ step, position: session.position, dice: "defaults", secret: false });
  return { warnings, journal: session.nextToUndo()?.events.map(campaign.rulebook.sentenceOf) ?? [] };
}

function largestFor(file: string): number {
  if (/\.lychgate$/i.test(file)) return LARGEST_CAMPAIGN_MB;
  return /\.json$/i.test(file) ? LARGEST_ARCHIVE_MB : LARGEST_FILE_MB;
}

function importWhole(
  name: string,
  facts: object,
  options: ImportOptions,
  add: (shelf: Shelf, name: string) => string,
): void {
  const newName = options.campaign ?? (options.new ? name : undefined);
  let outcome = `This is the whole campaign “${name}”. To store it, add --new.`;
  let id: string | null = null;
  if (newName) {
    const shelf = openShelf();
    id = add(shelf, newName);
    outcome = `Imported ${name}, in ${shelf.pathOf(id)}`;
  }
  if (options.json) printJson({ ...NOTHING_READ, campaign: { id, name, ...facts } });
  else console.log(outcome);
}

function importPage(file: string, bytes: Uint8Array, { campaign, json }: ImportOptions): void {
  if (!campaign) throw new BadInput(`${file}: a page belongs to a campaign. Add --campaign NAME.`);
  const title = adoptPage(openShelf().openNamed(campaign), file, bytes);
  if (json) printJson({ ...NOTHING_READ, page: { title } });
  else console.log(`The page “${title}” is saved.`);
}

function importScenario(file: string, bytes: Uint8Array, options: ImportOptions): void {
  let name = withScript(file, bytes, (script) => script.name);
  let outcome = `This is the scenario “${name}”. To store it, add --new or --campaign NAME.`;
  let id: string | null = null;
  if (options.new) {
    const shelf = openShelf();
    id = withScript(file, bytes, (script) => campaignFromScript(shelf, script));
    outcome = `Made ${name}, in ${shelf.pathOf(id)}`;
  } else if (options.campaign) {
    const shelf = openShelf();
    id = shelf.find(options.campaign);
    name = adoptScenario(shelf.open(id), file, bytes);
    outcome = `The adventure “${name}” is ready to play.`;
  }
  if (options.json) printJson({ ...NOTHING_READ, scenario: { name, campaign: id } });
  else console.log(outcome);
}

function importRuleSet(file: string, bytes: Uint8Array, options: ImportOptions): void {
  const session = options.campaign ? openShelf().openNamed(options.campaign) : undefined;
  const set = ruleSetIn(file, bytes, session?.campaign);
  session?.act({ step: { do: "ruleset.save", set }, dice: "defaults" });
  if (options.json) printJson({ ...NOTHING_READ, ruleSet: set });
  else if (session) console.log(`The rule set “${set.name}” is in force.`);
  else console.log(`This is the rule set “${set.name}”. To store it, add --campaign NAME.`);
}

function flattened({ name, values, estimated = [], type, scale }: Creature): object {
  const shown = Object.fromEntries(ALWAYS_SHOWN.map((field) => [field, values[field] ?? null]));
  const missing = ALWAYS_SHOWN.filter((field) => values[field] === undefined);
  // `shown` comes first for the order of its keys, and last for its nulls.
  return { name, ...shown, ...values, ...shown, type, scale, missing, estimated };
}

function printReading({ kind, characters, tables, warnings }: Reading, outcome: readonly string[]): void {
  console.log(`Read as ${kind}.`);
  for (const { name, values, estimated = [], type } of characters) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const cells = given.map(
      ([field, value]) => `${field} ${value ?? "none"}${estimated.includes(field) ? " (estimated)" : ""}`,
    );
    console.log(`\n${name}${type ? `, ${type}` : ""}\n  ${cells.join(", ")}`);
  }
  for (const { name, formula, rows } of tables) {
    console.log(`\n${name} (${formula})`);
    for (const row of rows) console.log(`  ${rangeText(row).padStart(7)}  ${row.text}`);
  }
  if (warnings.length) console.log(`\n${warnings.map((warning) => `Warning: ${warning}`).join("\n")}`);
  console.log(`\n${outcome.join("\n")}`);
}
