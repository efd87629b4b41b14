import { type ReactElement, type SubmitEvent, useState } from "react";
import { SaveToFile } from "../gm/SaveToFile.js";
import { useTable } from "../gm/table.js";
import { Backups } from "../home/Backups.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";

export default function CampaignCare(): ReactElement {
  const { view, change } = useTable();
  const [name, setName] = useState(view.settings.name);
  const [problem, setProblem] = useState<Error>();
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!name.trim()) setProblem(new Error("The name cannot be left blank."));
    else change((api) => api.index.$patch({ json: { name } })).then(() => setProblem(undefined), setProblem);
  };
  return (
    <div className="stack">
      <form className="row" onSubmit={rename}>
        <input
          className="grow"
          aria-label="Campaign name"
          required
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" disabled={name === view.settings.name}>
          Rename
        </Button>
      </form>
      <Problem error={problem} />
      <h3>A copy of your own</h3>
      <SaveToFile>One file holds all of it, and opens in the installed app or on the site.</SaveToFile>
      <h3>Backups</h3>
      <Backups campaign={view.id} />
    </div>
  );
}
