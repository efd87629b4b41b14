import { BadInput } from "../engine/errors.js";
import { openShelf } from "../hosts/node/home.js";
import { sampleFor } from "../hosts/node/samples.js";
import { readScript } from "../scenario/scenario.js";
import { campaignFromScript } from "../store/scenarios.js";
import { type Output, printJson } from "./print.js";

export function listCampaigns({ json }: Output): void {
  const shelf = openShelf();
  const campaigns = shelf.list();
  if (json) {
    printJson({ folder: shelf.folder, campaigns });
    return;
  }
  if (!campaigns.length)
    console.log('There are no campaigns yet. Make one: lychgate new "The barrow" --game d20');
  for (const { name, game, clock, party, deleted, problem } of campaigns) {
    const about = problem ?? `${game}. ${clock}. ${party.join(", ") || "No party yet"}.`;
    console.log(`${name}${deleted ? " (in the bin)" : ""}\n  ${about}`);
  }
}

export function newCampaign(
  written: string,
  { game, sample, rules, json }: Output & { game: string; sample?: boolean; rules?: string },
): void {
  const shelf = openShelf();
  const name = nameOf(written);
  if (sample && rules) throw new BadInput("A sample has its own rule sets. Give --sample or --rules.");
  const script = sample ? sampleFor(game) : readScript({ game, rules: rules?.split(",") });
  const id = campaignFromScript(shelf, { ...script, name });
  if (json) printJson({ id, path: shelf.pathOf(id) });
  else console.log(`Made ${name}, in ${shelf.pathOf(id)}`);
}

export function renameCampaign(campaign: string, written: string): void {
  openShelf()
    .openNamed(campaign)
    .configure({ name: nameOf(written) });
}

export async function binCampaign(campaign: string, deleted: boolean): Promise<void> {
  const shelf = openShelf();
  const id = shelf.find(campaign);
  await shelf.setBinned(id, deleted);
  if (deleted) console.log(`It is in the bin. To bring it back: lychgate undelete ${id}`);
}

export function backUpCampaign(campaign: string, { json }: Output): void {
  const shelf = openShelf();
  const path = shelf.backUp(shelf.find(campaign));
  if (json) printJson({ path });
  else console.log(`Backed up to ${path}`);
}

function nameOf(written: string): string {
  const name = written.trim();
  if (name && name.length <= 200) return name;
  throw new BadInput("A campaign's name has 1 to 200 characters.");
}
