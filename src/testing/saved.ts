import { readFileSync } from "node:fs";
import { archiveIn } from "../formats/archive.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import { sheetsOf } from "../scenario/run.js";
import { importCampaign } from "../store/archive.js";
import { gmView } from "../views/gm.js";
import { tempShelf } from "./folders.js";

export const FIXTURES = "src/promises/fixtures";

/** A campaign or an export that a release saved, such as `format-1/d20.lychgate`, opened by this version. */
export function fixture(file) {
  const shelf = tempShelf();
  const path = `${FIXTURES}/${file}`;
  if (file.endsWith(".json")) return shelf.open(importCampaign(shelf, archiveIn(readFileSync(path))));
  return shelf.open(shelved(shelf, file));
}

/** Puts a release's file on a shelf as it is, and returns its id. */
export function shelved(shelf, file) {
  const draft = shelf.disk.draft(readFileSync(`${FIXTURES}/${file}`));
  draft.saveAs("old.lychgate");
  draft.close();
  return "old";
}

/** What a fixture must hold when it is opened. */
export function summaryOf(session) {
  const { campaign } = session;
  const lastTwo = (sheets) => Object.fromEntries(Object.entries(sheets).slice(-2));
  return {
    clock: clockReading(campaign),
    party: sheetsOf(campaign),
    lessSecrets: lastTwo(sheetsOf(campaignOf(session.openWorld()))),
    places: campaign.places.map(({ name }) => name),
    entries: [...session.journal()].length,
    waitingFor: gmView(session).pending.questions.map(({ name }) => name),
  };
}
