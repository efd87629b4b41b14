import { BadInput, findNamed } from "../engine/index.js";
import { chronicle, toTheGm, toThePlayers } from "../formats/chronicle.js";
import { type ExportedFile, fileStem } from "../formats/exported-file.js";
import { partyCsv } from "../formats/party-csv.js";
import { ruleSetFile } from "../formats/rule-set-file.js";
import { scenarioFile } from "../formats/scenario-file.js";
import { tableFile } from "../formats/tables/table-files.js";
import { exportCampaign } from "./archive.js";
import { pageFile } from "./pages.js";
import type { Session } from "./session.js";
import { atOnce, type Work } from "./turns.js";

const KINDS = [
  "campaign",
  "chronicle",
  "players-chronicle",
  "party",
  "scenario",
  "rules",
  "page",
  "foundry",
  "roll20",
  "obsidian",
] as const;

export interface ExportRequest {
  readonly adventure?: string;
  readonly table?: string;
  readonly set?: string;
  readonly page?: string;
  /** For the chronicle of one character's player. */
  readonly who?: string;
  /** The name of the Obsidian note, which its tables roll on each other by. */
  readonly note?: string;
}

/** Everything that a campaign can be saved as. */
export function exported(session: Session, what: string, request: ExportRequest): ExportedFile {
  return atOnce(exporting(session, what, request));
}

export function* exporting(
  session: Session,
  what: string,
  { adventure, table, set, page, who, note }: ExportRequest,
): Work<ExportedFile> {
  const kind = findNamed(KINDS, what, "export", (each) => [each]);
  const { campaign, settings } = session;
  const stem = fileStem(settings.name, "campaign");
  switch (kind) {
    case "campaign":
      return { name: `${stem}.json`, text: exportCampaign(session) };
    case "party":
      return { name: `${stem}-party.csv`, text: partyCsv(campaign) };
    case "rules":
      return ruleSetFile(campaign, set);
    case "scenario":
      return scenarioFile(campaign, adventure);
    case "page":
      return pageFile(session, page);
    case "chronicle":
      return {
        name: `${stem}-chronicle.md`,
        text: yield* chronicle(campaign, settings.name, session.journal(), toTheGm),
      };
    case "players-chronicle": {
      const reader = who ? findNamed(campaign.characters, who, "character", ({ name }) => [name]) : undefined;
      const text = yield* chronicle(
        campaign,
        settings.name,
        session.journal(),
        toThePlayers(session, reader?.id),
      );
      return { name: `${stem}-for-${reader ? fileStem(reader.name, "a-player") : "players"}.md`, text };
    }
    default:
      if (!table) throw new BadInput("Say which table to export.", ["table"]);
      return tableFile(campaign, kind, table, note);
  }
}
