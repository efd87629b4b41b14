import { type ReactElement, useState } from "react";
import { useTable } from "../../gm/table.js";
import { openCampaign } from "../../home/navigate.js";
import { shelfApi, upload } from "../../net/gm.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";

/** What can be done with a scenario that was dropped on the importer. */
export function ScenarioOffer({
  name,
  source,
}: {
  readonly name: string;
  readonly source: File;
}): ReactElement {
  const { api, openTool } = useTable();
  const [problem, setProblem] = useState<Error>();
  const asCampaign = (): void => void upload(shelfApi.import, source).then(openCampaign, setProblem);
  const asAdventure = (): void =>
    void upload(api.adventures, source).then((added) => openTool("prepare", added.name), setProblem);
  return (
    <>
      <div className="row">
        <p className="grow">This is the scenario “{name}”.</p>
        <Button onClick={asCampaign}>Open it as a new campaign</Button>
        <Button look="primary" onClick={asAdventure}>
          Add it to this campaign
        </Button>
      </div>
      <Problem error={problem} />
    </>
  );
}
