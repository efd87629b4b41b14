import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { fileStem } from "../../formats/exported-file.js";
import type { LastSaved } from "../../views/home.js";
import { useTable } from "../gm/table.js";
import { campaignApi, saveAs } from "../net/gm.js";
import { Button } from "../ui/Button.js";
import { dateAndTime } from "../ui/format.js";
import { Problem } from "../ui/Problem.js";

/** Hands the GM a campaign's `.lychgate` file. */
export async function saveToFile(id: string, name: string): Promise<void> {
  const answer = await campaignApi(id).file.$post();
  saveAs(`${fileStem(name, "campaign")}.lychgate`, await answer.blob());
}

export function savedInWords(saved: LastSaved | undefined): string {
  if (!saved) return "Never saved to a file.";
  return `Saved to a file ${dateAndTime(saved.at)}${saved.isCurrent ? "." : ", and played since."}`;
}

/** The offer to save the open campaign, under `children` that say why. */
export function SaveToFile({ children }: { readonly children: string }): ReactElement {
  const { id, settings, saved } = useTable().view;
  const [problem, setProblem] = useState<Error>();
  return (
    <div className="row no-print">
      <div className="grow">
        <p>{children}</p>
        <p className={`small ${saved?.isCurrent ? "relief" : "muted"}`} role="status">
          {savedInWords(saved)}
        </p>
        <Problem error={problem} />
      </div>
      <Button
        look={saved?.isCurrent ? undefined : "primary"}
        icon={Download}
        onClick={() => saveToFile(id, settings.name).then(() => setProblem(undefined), setProblem)}
      >
        Save to a file
      </Button>
    </div>
  );
}
