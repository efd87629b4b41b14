import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { savedInWords, saveToFile } from "../home/saving.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";
import { useTable } from "./table.js";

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
