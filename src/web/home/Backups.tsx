import { Archive } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Backup } from "../../views/home.js";
import { shelfApi } from "../net/gm.js";
import { useBrowserHost } from "../net/host.js";
import { answerTo } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { dateAndTime } from "../ui/format.js";
import { Problem } from "../ui/Problem.js";
import { openCampaign } from "./navigate.js";

interface BackupsProps {
  readonly campaign: string;
  /** False for a campaign that is damaged or gone. */
  readonly canTake?: boolean;
}

function kindOf({ automatic, file }: Backup): string {
  if (automatic) return "automatic";
  return /-format-\d+\./.test(file) ? "from before an update" : "yours";
}

export function Backups({ campaign, canTake = true }: BackupsProps): ReactElement {
  const route = shelfApi.campaigns[":id"].backups;
  const param = { id: encodeURIComponent(campaign) };
  const [taken, setTaken] = useState<{ path: string }>();
  const [problem, setProblem] = useState<Error>();
  const { data: backups, error } = useFetched(() => route.$get({ param }), taken);
  const isSite = useBrowserHost() !== null;
  const restore = ({ file }: Backup): void =>
    void answerTo(route[":file"].restore.$post({ param: { ...param, file: encodeURIComponent(file) } })).then(
      openCampaign,
      setProblem,
    );
  return (
    <div className="stack">
      <p className="muted">
        While you play, Lychgate takes a backup every 20 minutes and keeps the last 12. One that you restore
        opens as a copy, so nothing is overwritten.
        {isSite && " Backups are in this browser too, and go if it clears its data."}
      </p>
      {canTake && (
        <div className="row">
          <Button icon={Archive} onClick={() => answerTo(route.$post({ param })).then(setTaken, setProblem)}>
            Back up now
          </Button>
          <span className="muted small grow" role="status">
            {taken && (isSite ? "Backed up." : `Saved as ${taken.path}`)}
          </span>
        </div>
      )}
      <Problem error={problem ?? error} />
      {backups?.length === 0 && <p className="muted">There are no backups yet.</p>}
      <ul className="plain campaigns">
        {backups?.map((backup) => (
          <li key={backup.file}>
            <span className="grow">
              {dateAndTime(backup.taken)} <span className="muted small">{kindOf(backup)}</span>
            </span>
            <Button small onClick={() => restore(backup)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
