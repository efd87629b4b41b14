import { fileStem } from "../../formats/exported-file.js";
import type { LastSaved } from "../../views/home.js";
import { campaignApi, saveAs } from "../net/gm.js";
import { dateAndTime } from "../ui/format.js";

/** Hands the GM a campaign's `.lychgate` file. */
export async function saveToFile(id: string, name: string): Promise<void> {
  const answer = await campaignApi(id).file.$post();
  saveAs(`${fileStem(name, "campaign")}.lychgate`, await answer.blob());
}

export function savedInWords(saved: LastSaved | undefined): string {
  if (!saved) return "Never saved to a file.";
  return `Saved to a file ${dateAndTime(saved.at)}${saved.isCurrent ? "." : ", and played since."}`;
}
