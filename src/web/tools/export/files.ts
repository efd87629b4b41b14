import type { ExportedFile } from "../../../formats/exported-file.js";
import { saveAs } from "../../net/gm.js";
import { answerTo } from "../../net/request.js";
import type { CampaignApi } from "../../net/routes.js";

export type ExportQuery = Parameters<CampaignApi["export"][":what"]["$get"]>[0]["query"];

export function fetchExport(api: CampaignApi, what: string, query: ExportQuery): Promise<ExportedFile> {
  return answerTo(api.export[":what"].$get({ param: { what }, query }));
}

/** Resolves to the file's name. */
export async function saveExport(api: CampaignApi, what: string, query: ExportQuery): Promise<string> {
  const { name, text } = await fetchExport(api, what, query);
  saveAs(name, new Blob([text]));
  return name;
}
