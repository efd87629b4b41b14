import { type ReactElement, useState } from "react";
import { NO_STORAGE } from "../home/HostNews.js";
import { saveToFile } from "../home/saving.js";
import { useBrowserHost } from "../net/host.js";
import { Button } from "../ui/Button.js";
import { useTable } from "./table.js";

/** What the GM must not miss. */
export function Banners({ connected }: { readonly connected: boolean }): ReactElement {
  const { view, change, tell } = useTable();
  const host = useBrowserHost();
  const nightsEnded = view.night.number - Number(view.night.underWay);
  const [nightsOffered, setOffered] = useState(nightsEnded);
  const save = (
    <Button onClick={() => saveToFile(view.id, view.settings.name).then(() => setOffered(nightsEnded), tell)}>
      Save to a file
    </Button>
  );
  return (
    <div role="alert" className="no-print">
      {!connected && (
        <p className="banner">
          Lychgate cannot be reached. Nothing is lost, and this page will catch up by itself.
        </p>
      )}
      {view.settings.deleted && (
        <p className="banner">
          This campaign is in the bin, and its players' links are shut.
          <Button onClick={() => change((api) => api.index.$patch({ json: { deleted: false } })).catch(tell)}>
            Bring it back
          </Button>
        </p>
      )}
      {host?.storage === "none" ? (
        <p className="banner">
          {NO_STORAGE} {save}
        </p>
      ) : (
        host &&
        nightsEnded > nightsOffered &&
        !view.saved?.isCurrent && (
          <p className="banner">
            The game night is over. A browser may clear its storage, so keep a copy of your own. {save}
            <Button onClick={() => setOffered(nightsEnded)}>Not now</Button>
          </p>
        )
      )}
      {view.backupProblem && <p className="banner">The automatic backup failed. {view.backupProblem}</p>}
    </div>
  );
}
